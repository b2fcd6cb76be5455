import { FirstCollisions, MOST_LISTED, type Brief } from '../../experiment/lab/firstCollisions'
import { recordRun, type Played } from '../../experiment/lab/recordRun'
import { sealRun, sealSweep } from '../../experiment/lab/sealed'
import { Cursor, finish } from '../../experiment/recording/cursor'
import type { Plan } from '../../experiment/sweep/plan'
import { takeReading } from '../../experiment/sweep/takeReading'
import type { Collision } from '../../physics/collision'
import { createSimulation } from '../../physics/createSimulation'
import type { Scene } from '../../physics/scene'
import { serve } from '../workers/serve'

let trial: { readonly cursor: Cursor; readonly table: FirstCollisions }
let plan: Plan

const labWorker = {
  /** Runs a trial on to a time, from its start if a scene is given. Gives its first collisions. */
  tabulate(scene: Scene | undefined, until: number): { briefs: Brief[]; isFull: boolean } {
    if (scene) {
      const table = new FirstCollisions(scene.balls.count, MOST_LISTED.trial)
      trial = { cursor: Cursor.on(createSimulation(scene)), table }
    }
    const { cursor, table } = trial
    function note(collision: Collision): boolean {
      table.add(collision)
      return table.isFull
    }
    if (!table.isFull) finish(cursor.advance(until, note))
    return { briefs: table.briefs, isFull: table.isFull }
  },

  record(played: Played, onProgress?: (share: number) => void) {
    const task = recordRun(played)
    for (let told = 0; ;) {
      const step = task.next()
      if (step.done) {
        const { setup, ...shown } = step.value
        return { sealed: sealRun(step.value), shown }
      }
      if (step.value >= told + 0.01) onProgress?.((told = step.value))
    }
  },

  prepare: (sweep: Plan): void => void (plan = sweep),

  read: (value: number) => takeReading(plan, value),

  seal: sealSweep
}

export type LabWorker = typeof labWorker
serve(labWorker)
