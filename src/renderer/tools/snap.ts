import { arenaBox, trackLine } from '../../experiment/edits/bounds'
import { outlinesOf } from '../../experiment/edits/room/freePlace'
import {
  crossings,
  distance,
  nearestOn,
  nearestOnWall,
  toDigits,
  unit,
  type Curve,
  type Segment
} from '../../experiment/edits/geometry'
import { countOf, NOTHING, type Objects } from '../../experiment/edits/objects'
import { obstaclesWithout, type Nearby } from '../../experiment/edits/room/obstacles'
import { directionOf, fromPolar } from '../../experiment/edits/polar'
import type { Experiment } from '../../experiment/experiment'
import { LISTS, pointsOf, thingsIn } from '../../experiment/setup/kinds'
import { add, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { gridOf } from '../state/view/grid'
import type { Workspace } from '../workspace/workspace'
import { lengthDecimals, roundTo } from './rounding'
import type { Guides, Pointer } from '../workspace/toolState'

/** In pixels: how far an object, and a line of the grid, draw a point to them. */
const OBJECT_PULL = 7
const GRID_PULL = 4
/** Among more objects than this, every point would be in line with one. */
const MOST_ALIGNED = 60
/** Degrees between the directions that Shift holds a line to. */
const ANGLE_STEP = 15

interface Snapped {
  readonly point: Vector
  readonly guides?: Guides
}

interface Subject {
  /** Present for a ball, which also snaps to touching. */
  readonly radius?: number
  /** What is being moved, and so cannot be snapped to. */
  readonly moved?: Objects
  readonly landmarks?: readonly Vector[]
}

export const isSnapping = ({ app }: Workspace, { alt }: Pointer): boolean => app.snap.state.snap && !alt

/** Of something that is dragged: the step between its round values, the pixels to one unit, and the decimals shown. */
type Scale = Readonly<Record<'step' | 'pixels' | 'decimals', number>>

/** The nearest round value if that is within a few pixels, and otherwise the digits that are shown. */
export function snapValue(workspace: Workspace, pointer: Pointer, value: number, scale: Scale): number {
  const multiple = Number((Math.round(value / scale.step) * scale.step).toPrecision(14))
  const isNear = Math.abs(multiple - value) * scale.pixels <= GRID_PULL
  return isNear && isSnapping(workspace, pointer) ? multiple : roundTo(value, scale.decimals)
}

export function snapLength(workspace: Workspace, length: number, pointer: Pointer): number {
  const { camera } = workspace.view
  const scale = {
    step: gridOf(camera).minor,
    pixels: camera.pixelsPerMetre,
    decimals: lengthDecimals(workspace)
  }
  return snapValue(workspace, pointer, length, scale)
}

/** The vector turned to the nearest 15°, with its size rounded. */
export const heldToAngle = (vector: Vector, round: (size: number) => number): Vector =>
  fromPolar(round(magnitude(vector)), Math.round(directionOf(vector) / ANGLE_STEP) * ANGLE_STEP)

/** Touching wins over lining up with something, and that over the grid. */
export function snapPoint(
  workspace: Workspace,
  experiment: Experiment,
  wanted: Vector,
  pointer: Pointer,
  subject: Subject = {}
): Snapped {
  const { radius, moved = NOTHING } = subject
  const onTrack = radius !== undefined && experiment.physics.track
  const loose: Vector = [
    snapLength(workspace, wanted[0], pointer),
    onTrack ? trackLine(experiment) : snapLength(workspace, wanted[1], pointer)
  ]
  if (!isSnapping(workspace, pointer)) return { point: loose }

  const pull = OBJECT_PULL / workspace.view.camera.pixelsPerMetre
  const landmarks = subject.landmarks ?? landmarksOf(experiment, moved)
  const inLine = [0, 1].map((axis) => {
    if (axis === 1 && onTrack) return loose[1]
    const values = [...landmarks.map((point) => point[axis]), ...edgesOf(experiment, axis, radius)]
    return nearest(values, (value) => Math.abs(value - wanted[axis]), pull)
  })
  let point: Vector = [inLine[0] ?? loose[0], inLine[1] ?? loose[1]]
  let touches: Vector[] = []
  if (radius !== undefined && countOf(moved) === moved.balls.size) {
    const from: Vector = onTrack ? [wanted[0], loose[1]] : wanted
    const nearby = obstaclesWithout(experiment, moved.balls).near(from, radius + pull)
    const place = touchingPlace(outlinesOf(nearby, radius), from, point, inLine, pull, onTrack)
    if (place) [point, touches] = [place, contactsOf(nearby, place, radius)]
  }
  return { point, guides: { lines: linesTo(point, landmarks, onTrack), touches } }
}

/** The far end of a line being drawn. */
export function snapEnd(
  workspace: Workspace,
  experiment: Experiment,
  start: Vector,
  pointer: Pointer,
  subject: Subject = {}
): Snapped {
  if (pointer.shift) {
    const span = heldToAngle(subtract(pointer.world, start), (length) =>
      snapLength(workspace, length, pointer)
    )
    return { point: toDigits(add(start, span)) }
  }
  const landmarks = [start, ...(subject.landmarks ?? landmarksOf(experiment, subject.moved ?? NOTHING))]
  return snapPoint(workspace, experiment, pointer.world, pointer, { landmarks })
}

/** Centres and walls' ends. */
export const landmarksOf = (experiment: Experiment, moved: Objects): Vector[] =>
  LISTS.filter((list) => experiment[list].length <= MOST_ALIGNED).flatMap((list) =>
    thingsIn(experiment, list).flatMap((thing, i) => (moved[list].has(i) ? [] : pointsOf(list, thing)))
  )

function edgesOf({ arena }: Experiment, axis: number, radius = 0): number[] {
  if (arena.boundary !== 'walls') return []
  const { min, max } = arenaBox(arena)
  return [...toDigits([min[axis] + radius, max[axis] - radius])]
}

/** Where two outlines cross, or else one and a line of alignment, or else the nearest point of one. */
function touchingPlace(
  all: readonly Curve[],
  wanted: Vector,
  loose: Vector,
  inLine: readonly (number | undefined)[],
  pull: number,
  onTrack: boolean
): Vector | undefined {
  const away = (point: Vector) => distance(point, wanted)
  const outlines = all.filter((outline) => away(nearestOn(outline, wanted)) <= pull).slice(0, 12)
  const lines = inLine.flatMap((value, axis): Curve[] =>
    value === undefined ? [] : [{ point: loose, direction: [axis, 1 - axis] }]
  )
  const aligned = outlines.flatMap((outline) => lines.flatMap((line) => crossings(outline, line)))
  const ranks = onTrack
    ? [aligned.filter((point) => Math.abs(point[1] - wanted[1]) < 1e-9 * pull)]
    : [
        outlines.flatMap((outline, i) => outlines.slice(0, i).flatMap((other) => crossings(outline, other))),
        aligned,
        outlines.map((outline) => nearestOn(outline, loose))
      ]
  const place = ranks.map((places) => nearest(places, away, 1.5 * pull)).find(Boolean)
  return place && toDigits(place)
}

function contactsOf({ circles, walls }: Nearby, centre: Vector, radius: number): Vector[] {
  const closest = [
    ...circles.map((circle) => nearestOn(circle, centre)),
    ...walls.map((wall) => nearestOnWall(centre, wall))
  ]
  return closest
    .filter((point) => Math.abs(distance(point, centre) / radius - 1) < 1e-6)
    .map((point) => add(centre, scale(unit(subtract(point, centre)), radius)))
}

function linesTo(point: Vector, landmarks: readonly Vector[], onTrack: boolean): Segment[] {
  return (onTrack ? [0] : [0, 1]).flatMap((axis) => {
    const inLine = landmarks.filter((landmark) => landmark[axis] === point[axis])
    const from = nearest(inLine, (landmark) => distance(landmark, point), Infinity)
    return from ? [{ from, to: point }] : []
  })
}

function nearest<Item>(
  items: readonly Item[],
  away: (item: Item) => number,
  limit: number
): Item | undefined {
  return items.filter((item) => away(item) <= limit).sort((a, b) => away(a) - away(b))[0]
}
