import { circleBox, trackLine, union, type Box } from '../../../experiment/edits/bounds'
import { add, magnitude, scale, subtract } from '../../../physics/vector'
import { type Picture } from '../../canvas/picture'
import { cameraOn, pictureAt, ScenePrinter, withArrows } from '../../canvas/scenePrinter'
import { positionIn } from '../../../experiment/setup/ball'
import type { Frame } from '../../run/frames'
import { sceneBox } from '../../state/view/view'
import type { Findings } from '../worker/findings'
import { DENSITY, PAGE_WIDTH } from './Figure'

const TALLEST = 340
/** In pixels, on each side of a track's largest ball. */
const STRIP = { labels: 44, axis: 26 }
const CLOSE_UP = { width: 320, height: 270, longestArrow: 95 }

function print(picture: Picture, values: boolean, density = DENSITY): OffscreenCanvas {
  const shown = {
    ...picture.shown,
    values,
    velocities: true,
    momentumDiagram: false,
    parts: false,
    impulses: false
  }
  const plain = { ...picture, shown, measurement: undefined }
  return new ScenePrinter(picture.camera, density, false).draw(plain)
}

/** The whole scene at the start, or in a frame, wherever its balls have flown. */
export function wholeScene(view: Picture, frame?: Frame, density?: number): OffscreenCanvas {
  const picture = pictureAt(view, frame, 'lab')
  const { experiment, state, balls } = picture
  let box = sceneBox(experiment)
  if (experiment.arena.boundary === 'open') {
    balls.radius.forEach((radius, ball) => (box = union(box, circleBox(positionIn(state, ball), radius))))
  }
  const whole = cameraOn(withArrows(box, picture), PAGE_WIDTH, undefined, TALLEST)
  const framed = { ...picture, camera: whole }
  return print(experiment.physics.track ? asStrip(framed) : framed, true, density)
}

/** A track needs room only for its balls and their labels. The arena is cut to that, so the axis is below it. */
function asStrip(picture: Picture): Picture {
  const { experiment, camera, balls } = picture
  const { arena } = experiment
  const line = trackLine(experiment)
  const room = balls.largestRadius + STRIP.labels / camera.pixelsPerMetre
  const [bottom, top] = [
    Math.max(line - room, arena.origin[1]),
    Math.min(line + room, arena.origin[1] + arena.height)
  ]
  const height = Math.ceil(2 * (room * camera.pixelsPerMetre + STRIP.axis))
  return {
    ...picture,
    experiment: {
      ...experiment,
      arena: { ...arena, origin: [arena.origin[0], bottom], height: top - bottom }
    },
    camera: { ...camera, height: Math.min(camera.height, height), centre: [camera.centre[0], line] }
  }
}

/** A collision's balls from near by, with their velocities before and after. Its table has the values. A soft one is shown at its deepest. */
export function closeUp(
  view: Picture,
  { frame, collision, restOfInstant }: Findings['studied'][number]
): OffscreenCanvas {
  const { min, max } = collision.balls
    .map(({ index, position }) => circleBox(position, view.balls.radius[index]))
    .reduce(union)
  const room = scale([1, 1], 0.12 * Math.max(...subtract(max, min)))
  const box: Box = { min: subtract(min, room), max: add(max, room) }
  const camera = cameraOn(box, CLOSE_UP.width, CLOSE_UP.height)
  const fastest = Math.max(...collision.balls.flatMap(({ before, after }) => [before, after].map(magnitude)))
  const arrowTime = CLOSE_UP.longestArrow / camera.pixelsPerMetre / (fastest || 1)
  return print(
    {
      ...pictureAt(view, frame, 'lab'),
      collision: collision.soft ? undefined : collision,
      restOfInstant,
      camera,
      arrowTime
    },
    false
  )
}
