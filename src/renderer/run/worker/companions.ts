import { Comparison } from '../../../experiment/recording/comparison'
import type { Task } from '../../../experiment/recording/cursor'
import type { Recording } from '../../../experiment/recording/recording'
import { Trails } from '../../../experiment/recording/paths/trails'
import { createSimulation } from '../../../physics/createSimulation'
import { findOverlaps, type Overlap } from '../../../physics/overlaps'
import type { Frame } from '../frames'
import type { Outlook } from '../protocol'

export type Drawn = Pick<Frame, 'trails' | 'centrePath' | 'ghosts'>

/** What goes along with the playhead by a replay of its own: trails, and the exact run's ghosts. */
export class Companions {
  comparison: Comparison | undefined
  private trails: Trails | undefined

  constructor(private readonly recording: Recording) {}

  /** Returns the overlap that keeps the exact solver from starting, if there is one. */
  look({ reference, traced, compare }: Outlook): Overlap | undefined {
    const { recording } = this
    this.trails = traced.length > 0 ? new Trails(recording, traced, reference) : undefined
    if (!compare) this.comparison = undefined
    if (!compare || this.comparison) return
    const scene = { ...recording.scene, stepped: undefined, stop: undefined }
    const [overlap] = findOverlaps(scene)
    if (!overlap) this.comparison = new Comparison(recording, createSimulation(scene))
    return overlap
  }

  /** May be dropped half done: the next call carries on. */
  *catchUp(): Task<Drawn> {
    const { trails, comparison, recording } = this
    const { time, end } = recording
    // The error comes first, or the ghosts' seek would pull its replay back and forth.
    if (comparison) yield* comparison.measureUpTo(end)
    if (time === 0) return {}
    const ghosts = comparison && (yield* comparison.ghostsAt(time))
    return { ghosts, ...(trails && (yield* trails.upTo(time))) }
  }
}
