/** A measured value, and its standard error once there is enough to judge that by. */
export interface Estimate {
  readonly value: number
  readonly error?: number
}

const MOST_BLOCKS = 32
const FEWEST_BLOCKS = 8

/**
 * A ratio of two sums, such as impulse over time. Neighbouring readings of a gas are correlated, so the
 * error is judged from the scatter of a few long blocks of them, which double in length as they fill.
 */
export class Average {
  private blocks: { top: number; bottom: number }[] = []
  private blockLength = 1
  private room = 0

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
    if (blocks.filter((block) => block.bottom > 0).length < FEWEST_BLOCKS) return { value }
    const residuals = blocks.map((block) => (block.top - value * block.bottom) / bottom)
    const scatter = residuals.reduce((sum, residual) => sum + residual * residual, 0)
    return { value, error: Math.sqrt((scatter * blocks.length) / (blocks.length - 1)) }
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

export const estimatesOf = <Name extends string>(averages: Record<Name, Average>) =>
  Object.fromEntries(
    Object.entries<Average>(averages).map(([name, average]) => [name, average.estimate()])
  ) as Partial<Record<Name, Estimate>>
