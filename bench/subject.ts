import { pathToFileURL } from 'node:url'
import { toScene } from '../src/experiment/toScene'
import { createSimulation } from '../src/physics/createSimulation'
import type { Scene } from '../src/physics/scene'
import { box2d } from './engines/box2d'
import { carom } from './engines/carom'
import type { Engine } from './engines/engine'
import { rapier } from './engines/rapier'
import * as linkedScenes from './linkedScenes'
import * as plainScenes from './scenes'

const scenes = { ...plainScenes, ...linkedScenes }

/** Each loads an engine, and gives what starts a scene in it. */
const rivals = {
  Box2D: box2d,
  Rapier: async () => rapier(await import('@dimforge/rapier2d-compat')),
  'Rapier SIMD': async () => rapier(await import('@dimforge/rapier2d-simd-compat'))
}

export type Rival = keyof typeof rivals

/** One engine on one scene. */
export interface Subject {
  readonly scene: keyof typeof scenes
  readonly count: number
  /** Without either, it is this Carom. `build` is the path of another's bundle. */
  readonly rival?: Rival
  readonly build?: string
}

/** Does all that no clock should count: making the scene, and loading the engine. */
export async function prepare(subject: Subject): Promise<{ scene: Scene; start: () => Engine }> {
  const { count, rival, build } = subject
  const version = build ? await import(pathToFileURL(build).href) : { toScene, createSimulation }
  const scene = version.toScene(scenes[subject.scene](count))
  const start = rival ? await rivals[rival]() : carom(version.createSimulation)
  return { scene, start: () => start(scene) }
}
