import { sampleCode } from '../src/experiment/code/samples'
import { loadSandbox, startRun } from '../src/experiment/code/startRun'
import { DEFAULT_STEPPING } from '../src/experiment/defaults'
import { finish } from '../src/experiment/recording/cursor'
import { Recording } from '../src/experiment/recording/recording'
import { toScene } from '../src/experiment/toScene'
import { PACE, type Group } from './figure'
import { gas } from './scenes'
import { costOf } from './usage'

const SECONDS = 10

/** Recorded, as the window plays it. In a heap every contact calls the code in every frame. */
export const measureUserCode: Group = async ({ tries }) => {
  await loadSandbox()
  const stepped = {
    ...DEFAULT_STEPPING,
    response: 'code',
    code: sampleCode('projection', 'javascript')
  } as const
  function paceOf(restitution: number, fall: number): number {
    const balls = gas(200, { restitution })
    const physics = { ...balls.physics, solver: 'stepped', gravity: [0, -fall] } as const
    const scene = toScene({ ...balls, physics, stepped })
    const costs = Array.from({ length: tries }, () =>
      costOf(() => finish(new Recording(startRun(scene)).seek(SECONDS)))
    )
    return SECONDS / Math.min(...costs)
  }
  return [
    { name: 'A gas of 200, with a user’s code', value: paceOf(1, 0), unit: PACE, atLeast: 1 },
    { name: 'The same 200, falling into a heap', value: paceOf(0.5, 9.81), unit: PACE, atLeast: 1 }
  ]
}
