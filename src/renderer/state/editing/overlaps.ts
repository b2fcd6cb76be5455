import { listBalls } from '../../../experiment/edits/outcome'
import type { Ball, Experiment } from '../../../experiment/experiment'
import { whoOverlaps } from '../../../experiment/names'
import { toScene } from '../../../experiment/toScene'
import { findOverlaps, type Overlap } from '../../../physics/overlaps'
import { playbackStore } from '../../run/runState'
import { documentStore, type DocumentState } from '../document'

interface Found {
  readonly overlaps: readonly Overlap[]
  readonly balls: readonly number[]
}

const NONE: Found = { overlaps: [], balls: [] }

/** To search more balls than this would hold up the window. */
const CROWD = 20_000

let known: { experiment: Experiment; found: Found } | undefined

const samePlace = (a: Ball, b: Ball) =>
  a.radius === b.radius && a.position[0] === b.position[0] && a.position[1] === b.position[1]

const sameGeometry = (a: Experiment, b: Experiment) =>
  (['arena', 'walls', 'pegs'] as const).every((key) => a[key] === b[key]) &&
  (a.balls === b.balls ||
    (a.balls.length === b.balls.length && a.balls.every((ball, i) => samePlace(ball, b.balls[i]))))

/** The stepped solver starts from any overlap. */
function search({ experiment, gesture }: DocumentState): Found {
  if (experiment.physics.solver === 'stepped') return NONE
  // The run's worker searches too, so a crowd is searched here only once that has found something.
  if (experiment.balls.length > CROWD && !playbackStore.getState().obstacle) return NONE
  // A gesture never makes an overlap, so a crowd need not be searched at each move of the pointer.
  if (gesture && known?.found.balls.length === 0) return known.found
  if (known && sameGeometry(known.experiment, experiment)) known.experiment = experiment
  else {
    const overlaps = findOverlaps(toScene(experiment))
    known = { experiment, found: { overlaps, balls: overlaps.map(({ ball }) => ball) } }
  }
  return known.found
}

/** The balls that keep the set-up from running. */
export const currentOverlaps = (): readonly number[] => search(documentStore.getState()).balls

/** `A and B overlap, and C is not within the walls`; empty if the set-up can run. */
export function describeOverlaps(state: DocumentState): string {
  const { experiment } = state
  const { overlaps } = search(state)
  const inside = overlaps.filter(({ other }) => other.kind !== 'side')
  const outside = overlaps.filter(({ other }) => other.kind === 'side')
  const names = (some: readonly Overlap[]) =>
    listBalls(
      experiment,
      some.map(({ ball }) => ball)
    )
  const clauses: string[] = []
  if (inside.length === 1) clauses.push(whoOverlaps(inside[0], experiment))
  if (inside.length > 1) {
    const amongThemselves = inside.every(({ other }) => other.kind === 'ball')
    clauses.push(`${names(inside)} overlap${amongThemselves ? '' : ' other objects'}`)
  }
  if (outside.length > 0)
    clauses.push(`${names(outside)} ${outside.length > 1 ? 'are' : 'is'} not within the walls`)
  return clauses.join(', and ')
}
