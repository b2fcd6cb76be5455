import { standardError } from './standardError'

/** A measured value, and its standard error once there is enough to judge that by. */
export interface Estimate {
  readonly value: number
  readonly error?: number
  /** An average has this in place of an error, if its run is too short to tell. */
  readonly isUnsure?: true
}

const MOST_BLOCKS = 256
/** Readings that all agree to this share of their value are of something that does not change. */
const ROUNDING = 1e-10

/** A ratio of two sums, such as impulse over time. Its readings are kept in blocks, which double in length as they fill. */
export class Average {
  private blocks: { top: number; bottom: number }[] = []
  private blockLength = 1
  private room = 0

  /** An error needs `fewest` readings. Fewer than the default cannot show how they are correlated. */
  constructor(private readonly fewest = 32) {}

  add(top: number, bottom: number): void {
    if (this.room === 0) this.openBlock()
    const block = this.blocks[this.blocks.length - 1]
    block.top += top
    block.bottom += bottom
    this.room--
  }

  /** None until there is something to divide by. */
  estimate(): Estimate | undefined {
    const { blocks } = this
    const bottom = blocks.reduce((sum, block) => sum + block.bottom, 0)
    if (!(bottom > 0)) return
    const value = blocks.reduce((sum, block) => sum + block.top, 0) / bottom
    const readings = blocks.filter((block) => block.bottom > 0).length
    const misses = blocks.map((block) => (block.top - value * block.bottom) / bottom)
    const isSteady = misses.every((miss) => Math.abs(miss) * readings <= ROUNDING * Math.abs(value))
    if (isSteady && readings > 1) return { value, error: 0 }
    const error = readings < this.fewest ? undefined : standardError(misses)
    return error === undefined ? { value, isUnsure: true } : { value, error }
  }

  private openBlock(): void {
    const { blocks } = this
    if (blocks.length === MOST_BLOCKS) {
      this.blocks = Array.from({ length: MOST_BLOCKS / 2 }, (_, i) => ({
        top: blocks[2 * i].top + blocks[2 * i + 1].top,
        bottom: blocks[2 * i].bottom + blocks[2 * i + 1].bottom
      }))
      this.blockLength *= 2
    }
    this.blocks.push({ top: 0, bottom: 0 })
    this.room = this.blockLength
  }
}

/**
 * Of one gas. While its state is unsure, so is all else that varies: the noise of impacts would hide the
 * drift that a slow piston gives to the pressure.
 */
export function estimatesOf<Name extends string>(averages: Record<Name, Average>, state: NoInfer<Name>[]) {
  const estimates: Partial<Record<Name, Estimate>> = {}
  for (const name in averages) estimates[name] = averages[name].estimate()
  if (!state.some((name) => estimates[name]?.isUnsure)) return estimates
  for (const name in estimates)
    if (estimates[name]?.error) estimates[name] = { value: estimates[name].value, isUnsure: true }
  return estimates
}
