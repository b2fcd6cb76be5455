import type { Finding } from '../code/check/report'
import { fromPixels } from '../code/pixels'
import { DEFAULT_ARENA, EMPTY_EXPERIMENT } from '../defaults'
import { withSetup, type Ball, type Experiment } from '../experiment'
import { boxOf } from './bounds'
import type { Adjusted } from './outcome'

/** In seconds. It is long, so that the one frame before the case can be seen. */
const TIME_STEP = 0.25

/** Lays out a case of Check's, one frame before the code meets it. The code and the user's own work are kept. */
export function openCase(experiment: Experiment, { before, e }: Finding): Adjusted {
  const { stepped } = experiment
  const pair = stepped.codeInPixels ? before.map(fromPixels) : before
  const back = (place: number, speed: number) => Number((place - speed * TIME_STEP).toPrecision(15))
  const balls = pair.map(({ x, y, vx, vy, radius, mass }, k): Ball => {
    const name = 'ab'[k]
    return { id: name, name, position: [back(x, vx), back(y, vy)], velocity: [vx, vy], radius, mass }
  })
  const { min, max } = boxOf({ ...EMPTY_EXPERIMENT, balls }, { balls: balls.keys() })
  const margin = Math.max(...pair.map(({ radius }) => radius))
  const tidy = (value: number) => Number(value.toPrecision(3))
  const setup = {
    ...EMPTY_EXPERIMENT,
    arena: {
      ...DEFAULT_ARENA,
      boundary: 'open' as const,
      origin: [tidy(min[0] - 2 * margin), tidy(min[1] - margin)] as const,
      width: tidy(max[0] - min[0] + 4 * margin),
      height: tidy(max[1] - min[1] + 2 * margin)
    },
    physics: { ...EMPTY_EXPERIMENT.physics, solver: 'stepped' as const, restitution: e },
    stepped: { ...stepped, timeStep: TIME_STEP, positionCorrection: true },
    balls
  }
  return {
    experiment: withSetup(experiment, setup),
    adjustments: ['This case has taken the place of all that was in the arena. Undo brings that back.']
  }
}
