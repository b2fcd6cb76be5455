// Hands a user's code to the physics. The sandbox is large, so it is loaded only for a scene that has some.
import { createSimulation } from '../../physics/createSimulation'
import type { Scene, Stepping } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Collide } from '../../physics/stepped/collide'
import { inPixels } from './pixels'
import { describeProblem } from './problem'
import type { Sandbox } from './sandbox'

/** One serves every run of this thread. */
let sandbox: Sandbox | undefined
let starting: Promise<Sandbox> | undefined
let last: { readonly source: string; readonly loaded: ReturnType<Sandbox['load']> } | undefined

export function loadSandbox(): Promise<Sandbox> {
  return (starting ??= import('./sandbox').then(async ({ startSandbox }) => (sandbox = await startSandbox())))
}

/** Does a job that calls `startRun` on this scene or set-up: at once, unless that has code of its own. */
export const whenRunnable = <Result>(
  scene: { readonly stepped?: Stepping } | undefined,
  job: () => Result
): Result | Promise<Result> => (scene?.stepped?.response === 'code' ? loadSandbox().then(job) : job())

/** `createSimulation`, for any scene. */
export const startRun = (scene: Scene): Simulation =>
  createSimulation(scene, scene.stepped?.response === 'code' ? collideOf(scene.stepped) : undefined)

function collideOf({ code: source = '', codeInPixels }: Stepping): Collide {
  if (!sandbox) throw new Error('A scene with code must be started within whenRunnable.')
  const { loaded } = (last = last?.source === source ? last : { source, loaded: sandbox.load(source) })
  const collide: Collide = (pair, restitution) => {
    const answer = 'problem' in loaded ? loaded : loaded.call(pair, restitution)
    return 'problem' in answer ? { ...answer, fault: describeProblem(answer.problem) } : answer
  }
  return codeInPixels ? inPixels(collide) : collide
}
