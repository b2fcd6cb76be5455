import type { Experiment } from '../../../experiment/experiment'
import { hasCue } from '../../../experiment/pool/cue'
import type { FreeBody } from '../../../experiment/recording/freeBody'
import { positionIn } from '../../../experiment/setup/ball'
import { add, magnitude, scale, type Vector } from '../../../physics/vector'
import { drawArrow } from '../../objects/shapes'
import { toScreen } from '../../state/view/camera'
import { markIfShort } from './arrows'
import { alongShaft, pastTip, type Annotation } from './labels'

/** In pixels: the largest force's arrow. The others are to its scale. */
const LONGEST = 120
/** A force below this share of the largest is only rounding. */
const ROUNDING = 1e-6

interface Force {
  readonly name: string
  readonly force: Vector
  /** Where it acts, from the ball's centre, in radii. */
  readonly at: Vector
}

/** The forces in the plane on a ball in lasting contact, or on a link. A table's push and the weight on it are out of the plane. */
export function forcesOf(
  { physics }: Experiment,
  mass: number,
  { contacts, pulls = [], table }: FreeBody
): Force[] {
  if (contacts.length + pulls.length === 0 && !table) return []
  const [gx, gy] = physics.gravity
  const forces: Force[] = [{ name: 'weight', force: scale([gx, physics.track ? 0 : gy], mass), at: [0, 0] }]
  for (const { normal, force, friction } of contacts) {
    const at = scale(normal, -1)
    forces.push({ name: 'normal', force: scale(normal, force), at })
    forces.push({ name: 'friction', force: scale([-normal[1], normal[0]], friction), at })
  }
  for (const { towards, tension } of pulls)
    forces.push({ name: tension < 0 ? 'thrust' : 'tension', force: scale(towards, tension), at: [0, 0] })
  if (table)
    forces.push({ name: table.rolls ? 'rolling friction' : 'friction', force: table.force, at: [0, 0] })
  const largest = Math.max(...forces.map(({ force }) => magnitude(force)))
  return forces.filter(({ force }) => magnitude(force) > ROUNDING * largest)
}

/** The free-body diagram of the selected ball. Each arrow starts where its force acts. */
export const annotateForces: Annotation = (context, picture, labels) => {
  const { frame, collision, selection, experiment, balls, state, camera, digits, shown } = picture
  // An arrow of friction would be in the way of aiming a shot.
  const body = (frame ?? (hasCue(experiment) ? undefined : picture.preview?.start))?.forces
  if (!body || collision || !selection.balls.has(body.ball)) return
  const { ball } = body
  const forces = forcesOf(experiment, balls.mass[ball], body)
  const sizes = forces.map(({ force }) => magnitude(force))
  // Sliding sets a table's scale, so that rolling is seen to take less.
  const sliding = experiment.table
    ? experiment.table.friction * experiment.table.gravity * balls.mass[ball]
    : 0
  const pixels = LONGEST / Math.max(sliding, ...sizes)
  forces.forEach(({ name, force, at }, i) => {
    const color = picture.ink(
      name.endsWith('friction') ? 'danger' : name === 'weight' ? 'text' : 'accent-text'
    )
    const from = toScreen(camera, add(positionIn(state, ball), scale(at, balls.radius[ball])))
    const to = { x: from.x + pixels * force[0], y: from.y - pixels * force[1] }
    drawArrow(context, from, to, color, { width: 2 })
    markIfShort(context, from, to, 12, color)
    labels.space.reserveLine(from, to)
    labels.add({
      text: shown.values ? `${name} ${digits.quantity(sizes[i], 'N')}` : name,
      color,
      rank: 'result',
      places: (size) => [...pastTip(from, to)(size), ...alongShaft(from, to, size)]
    })
  })
}
