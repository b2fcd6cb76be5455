import { Comparison } from '../../../experiment/recording/comparison'
import type { Task } from '../../../experiment/recording/cursor'
import type { Recording } from '../../../experiment/recording/recording'
import { Trails, WholeTrails } from '../../../experiment/recording/paths/trails'
import { createSimulation } from '../../../physics/createSimulation'
import { findOverlaps, type Overlap } from '../../../physics/overlaps'
import type { Frame } from '../frames'
import type { Outlook } from '../protocol'

export type Drawn = Pick<Frame, 'trails' | 'centrePath' | 'ghosts'>

/** What goes along with the playhead apart from the balls: trails, and the exact run's ghosts. */
export class Companions {
  comparison: Comparison | undefined
  private trails: Trails | undefined
  private wholeTrails: WholeTrails | undefined

  constructor(private readonly recording: Recording) {}

  /** Returns the overlap that keeps the exact solver from starting, if there is one. */
  look({ reference, traced, lasting = [], compare }: Outlook): Overlap | undefined {
    const { recording } = this
    this.trails = traced.length > 0 ? new Trails(recording, traced, reference) : undefined
    this.wholeTrails = new WholeTrails(recording, lasting, reference)
    if (!compare) this.comparison = undefined
    if (!compare || this.comparison) return
    const scene = { ...recording.scene, stepped: undefined, stop: undefined }
    const [overlap] = findOverlaps(scene)
    if (!overlap) this.comparison = new Comparison(recording, createSimulation(scene))
    return overlap
  }

  /** May be dropped half done: the next call carries on. */
  *catchUp(): Task<Drawn> {
    const { trails, wholeTrails, comparison, recording } = this
    const { time, end } = recording
    // The error comes first, or the ghosts' seek would pull its replay back and forth.
    if (comparison) yield* comparison.measureUpTo(end)
    const whole = wholeTrails ? yield* wholeTrails.upToPlayhead() : []
    if (time === 0) return {}
    const ghosts = comparison && (yield* comparison.ghostsAt(time))
    const recent = trails && (yield* trails.upTo(time))
    return { ghosts, trails: [...(recent?.trails ?? []), ...whole], centrePath: recent?.centrePath }
  }
}
