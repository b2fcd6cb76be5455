import type { Objects } from '../../experiment/edits/objects'
import type { Ball, Experiment } from '../../experiment/experiment'
import { STATE_SIZE } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import { currentFrame, type Frame } from '../run/frames'
import { currentExperiment } from '../state/document'
import { currentOverlaps } from '../state/overlaps'
import { currentSelection } from '../state/selection'
import { viewStore, type ViewState } from '../state/view'
import { toolStore, type Feedback } from '../tools/tool'
import { ballColor } from '../ui/ballColor'
import { themeStore } from '../ui/theme'

/** All that the canvas shows at one instant. Layers read nothing else, so any picture can be drawn. */
export interface Picture extends ViewState {
  readonly experiment: Experiment
  readonly frame: Frame | undefined
  readonly balls: PackedBalls
  /** x, y, vx, vy of each ball: the frame's, or else the set-up's. */
  readonly state: Float64Array
  readonly selection: Objects
  readonly overlaps: readonly number[]
  readonly feedback: Feedback
  readonly dark: boolean
}

export type Painter = (context: CanvasRenderingContext2D, picture: Picture) => void

/** The set-up's balls as flat arrays, which a crowd is drawn from many times faster than from objects. */
export interface PackedBalls {
  readonly start: Float64Array
  readonly radius: Float64Array
  readonly largestRadius: number
  /** Each ball's index into `palette`. */
  readonly color: Uint32Array
  readonly palette: readonly string[]
}

let packed: { from: readonly Ball[]; dark: boolean; balls: PackedBalls } | undefined

export function currentPicture(): Picture {
  const experiment = currentExperiment()
  const { dark } = themeStore.getState()
  if (packed?.from !== experiment.balls || packed.dark !== dark) {
    packed = { from: experiment.balls, dark, balls: pack(experiment) }
  }
  const frame = currentFrame()
  return {
    ...viewStore.getState(),
    experiment,
    frame,
    balls: packed.balls,
    state: frame?.balls ?? packed.balls.start,
    selection: currentSelection(),
    overlaps: currentOverlaps(),
    feedback: toolStore.getState().feedback,
    dark
  }
}

function pack(experiment: Experiment): PackedBalls {
  const count = experiment.balls.length
  const start = new Float64Array(count * STATE_SIZE)
  const radius = new Float64Array(count)
  const color = new Uint32Array(count)
  const palette = new Map<string, number>()
  experiment.balls.forEach((ball, i) => {
    for (let axis = 0; axis < 2; axis++) {
      start[i * STATE_SIZE + axis] = ball.position[axis]
      start[i * STATE_SIZE + 2 + axis] = ball.velocity[axis]
    }
    radius[i] = ball.radius
    const own = ballColor(experiment, i)
    if (!palette.has(own)) palette.set(own, palette.size)
    color[i] = palette.get(own)!
  })
  const largestRadius = radius.reduce((a, b) => Math.max(a, b), 0)
  return { start, radius, largestRadius, color, palette: [...palette.keys()] }
}

export const positionIn = (state: Float64Array, ball: number): Vector => [
  state[ball * STATE_SIZE],
  state[ball * STATE_SIZE + 1]
]

export const velocityIn = (state: Float64Array, ball: number): Vector => [
  state[ball * STATE_SIZE + 2],
  state[ball * STATE_SIZE + 3]
]

export const colorOf = ({ balls }: Picture, ball: number): string => balls.palette[balls.color[ball]]
