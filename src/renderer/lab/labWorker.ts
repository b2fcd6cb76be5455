import type { Setup } from '../../experiment/experiment'
import { GasGauge } from '../../experiment/gas/gauge'
import { isGas } from '../../experiment/gas/regions'
import { FirstCollisions, MOST_LISTED } from '../../experiment/lab/firstCollisions'
import { recordRun, type Played } from '../../experiment/lab/recordRun'
import { sealRun, sealSweep } from '../../experiment/lab/sealed'
import { swingMeterFor, type SwingMeter } from '../../experiment/lab/swings'
import { Cursor, finish } from '../../experiment/recording/cursor'
import type { Plan } from '../../experiment/sweep/plan'
import { takeReading } from '../../experiment/sweep/takeReading'
import { toScene } from '../../experiment/toScene'
import type { Collision } from '../../physics/collision'
import { serve } from '../workers/serve'
import { startRun, whenRunnable } from '../../experiment/code/startRun'

let trial: {
  readonly cursor: Cursor
  readonly table: FirstCollisions
  readonly meter?: SwingMeter
  readonly gauge?: GasGauge
}
let plan: Plan

/** Runs a trial on to a time, from its start if a set-up is given. Gives its first collisions, its swings and its averages. */
function tabulate(setup: Setup | undefined, until: number) {
  if (setup) {
    const table = new FirstCollisions(setup.balls.length, MOST_LISTED.trial)
    const gauge = isGas(setup) ? new GasGauge(setup) : undefined
    trial = { gauge, cursor: Cursor.on(startRun(toScene(setup))), table, meter: swingMeterFor(setup) }
  }
  const { cursor, table, meter, gauge } = trial
  function note(collision: Collision): boolean {
    table.add(collision)
    return table.isFull
  }
  if (!table.isFull) finish(cursor.advance(until, note))
  if (gauge) finish(gauge.advance(until))
  return {
    averages: gauge?.read(),
    briefs: table.briefs,
    isFull: table.isFull,
    swings: meter?.swingsBy(until)
  }
}

function record(played: Played, onProgress?: (share: number) => void) {
  const task = recordRun(played)
  for (let told = 0; ;) {
    const step = task.next()
    if (step.done) {
      const { setup, ...shown } = step.value
      return { sealed: sealRun(step.value), shown }
    }
    if (step.value >= told + 0.01) onProgress?.((told = step.value))
  }
}

const labWorker = {
  tabulate: (setup: Setup | undefined, until: number) => whenRunnable(setup, () => tabulate(setup, until)),

  record: (played: Played, onProgress?: (share: number) => void) =>
    whenRunnable(played.setup, () => record(played, onProgress)),

  prepare: (sweep: Plan): void => void (plan = sweep),

  read: (value: number) => whenRunnable(plan.setup, () => takeReading(plan, value)),

  seal: sealSweep
}

export type LabWorker = typeof labWorker
serve('labWorker', labWorker)
