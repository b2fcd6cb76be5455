import { findOverlaps, type Overlap } from '../../../physics/overlaps'
import type { Scene } from '../../../physics/scene'
import type { Experiment } from '../../experiment'
import { whoOverlaps } from '../../names'
import { listBalls } from '../outcome'

/** The balls that keep a set-up from running, by index. It is quick to copy from a worker. */
export interface Obstruction {
  readonly overlapping: readonly number[]
  readonly outside: readonly number[]
  /** The first of the overlaps with something fixed, or else the first of all. */
  readonly example: Overlap | undefined
}

export function obstructionOf(scene: Scene): Obstruction {
  const all = findOverlaps(scene)
  const inside = all.filter(({ other }) => other.kind !== 'side')
  return {
    overlapping: inside.map(({ ball }) => ball),
    outside: all.filter(({ other }) => other.kind === 'side').map(({ ball }) => ball),
    example: inside.find(({ other }) => other.kind !== 'ball') ?? inside[0]
  }
}

/** `A and B overlap, and C is not within the walls`; empty if the set-up can run. */
export function describeObstruction(
  { overlapping, outside, example }: Obstruction,
  experiment: Experiment
): string {
  const clauses: string[] = []
  if (example) {
    const what = example.other.kind === 'ball' ? 'overlap' : 'overlap other objects'
    clauses.push(
      overlapping.length > 1
        ? `${listBalls(experiment, overlapping)} ${what}`
        : whoOverlaps(example, experiment)
    )
  }
  if (outside.length > 0)
    clauses.push(
      `${listBalls(experiment, outside)} ${outside.length > 1 ? 'are' : 'is'} not within the walls`
    )
  return clauses.join(', and ')
}
