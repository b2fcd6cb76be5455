// For each reader, its inputs and what must hold of any of them.
import assert from 'node:assert/strict'
import fc from 'fast-check'
import { findFault } from '../../../src/experiment/check'
import { defaultDuration } from '../../../src/experiment/duration'
import { paste } from '../../../src/experiment/edits/paste'
import { setupOf } from '../../../src/experiment/experiment'
import { ExperimentError } from '../../../src/experiment/fault'
import { decodeClipboard, decodeFile } from '../../../src/experiment/import/decodeFile'
import { findMisfit } from '../../../src/experiment/json/survey'
import { recordRun } from '../../../src/experiment/lab/recordRun'
import { sealRun, sealSweep } from '../../../src/experiment/lab/sealed'
import { sheetOf } from '../../../src/experiment/lab/sheet'
import { collisionTable, seriesTable, sheetTable } from '../../../src/experiment/lab/tables'
import { parseOverride, withOverrides } from '../../../src/experiment/override'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { starter } from '../../../src/experiment/starter'
import { planSweep } from '../../../src/experiment/sweep/plan'
import { xyzFrame } from '../../../src/experiment/tables/trajectory'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { createSimulation } from '../../../src/physics/createSimulation'
import { findOverlaps } from '../../../src/physics/overlaps'
import { parseNumber } from '../../../src/renderer/numbers/parseNumber'
import * as inputs from './inputs'
import { trialsOf } from '../../../src/experiment/lab/trials'

/** Undefined if it was refused, which must be in the project's own words. */
function unlessRefused(read) {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error
    assert.doesNotMatch(error.message, /Invalid input|Too (small|big)|undefined|NaN|\[object/)
    assert.ok(error.message.length < 3000)
  }
}

/** What opens can be saved, reopened, tabulated and started. Gives whether it opened. */
function check(read) {
  const experiment = unlessRefused(read)
  if (!experiment) return false
  assert.equal(findFault(experiment), undefined)
  const text = writeExperiment(experiment)
  assert.equal(writeExperiment(readExperiment(text)), text)
  assert.deepEqual(toScene(readExperiment(text)), toScene(experiment))

  const trials = trialsOf(experiment)
  for (const table of [
    sheetTable(sheetOf(trials, experiment.sheet)),
    seriesTable(trials),
    collisionTable(trials)
  ])
    assert.ok(!table.flat().includes(NaN))

  const scene = toScene(experiment)
  if (!scene.stepped && findOverlaps(scene).length > 0) return true
  const simulation = createSimulation(scene)
  simulation.advance(defaultDuration(experiment), { budget: 300 })
  assert.ok(!simulation.readBalls().includes(NaN), 'A ball has become NaN.')
  checkKeeping(experiment, simulation.time)
  return true
}

/** A run is refused if it has overflowed. Once it is kept, its file must reopen. */
function checkKeeping(experiment, duration) {
  const task = recordRun({
    setup: setupOf(experiment),
    duration,
    followed: experiment.balls.length ? [0] : []
  })
  let step = task.next()
  for (let slices = 0; slices < 20 && !step.done; slices++) step = task.next()
  const record = step.done && unlessRefused(() => sealRun(step.value))
  if (record) readExperiment(writeExperiment({ ...starter, runs: [{ name: 'Run', plotted: true, record }] }))
}

const asFile = (name) => (text) => check(() => decodeFile(name, Buffer.from(text)).experiment)

function asCarom(text) {
  const opens = asFile('any.carom')(text)
  // In a large file the survey has the last word, so it must never turn away what is sound.
  if (opens) assert.equal(findMisfit(text), undefined)
  return opens
}

function asPasted(text) {
  const copied = unlessRefused(() => decodeClipboard(text, { density: 10, line: 1 }).experiment)
  const pasted = copied && paste(starter, copied).experiment
  // The window refuses an edit that has a fault.
  return pasted !== undefined && !findFault(pasted) && check(() => pasted)
}

function asTyped([text, unit]) {
  const { value, error } = parseNumber(text, unit)
  assert.ok(Number.isFinite(value) || /\.$/.test(error))
  return !error
}

function asSweep(request) {
  const plan = unlessRefused(() => planSweep(starter, request))
  if (!plan) return false
  const { from, to } = request
  const slack = 1e-13 * Math.max(Math.abs(from), Math.abs(to))
  for (const value of plan.values)
    assert.ok(value >= Math.min(from, to) - slack && value <= Math.max(from, to) + slack, `${value}`)
  const column = ({ id, label, unit }) => ({ quantity: id, label, unit, values: plan.values })
  const sweep = { ...plan, varied: column(plan.variable), results: plan.results.map(column), gaps: [] }
  return check(() => ({ ...starter, sweeps: [sealSweep(sweep)] }))
}

const typed = inputs.damaged('0,5', '1e-3', '−2', '1/60', '3×10⁸ m s⁻¹', '250 g', '90 km/h', '1 rad')
const setting = fc.tuple(
  inputs.path,
  fc.oneof(inputs.extreme, inputs.damaged('[1, 2]', '1/60', 'null', '{}', 'B'))
)
const sweep = fc.record({
  vary: inputs.path,
  from: inputs.extreme,
  to: inputs.extreme,
  count: fc.constantFrom(2, 3, 11, 11, 0.5),
  log: fc.boolean(),
  results: fc.tuple(fc.oneof(fc.constant('energyLost'), inputs.damaged('end.balls.B.velocity.x')))
})

/** Each gives whether its input was accepted. */
export const READERS = {
  'damaged files': [inputs.damagedFile, asCarom],
  'altered files': [inputs.alteredFile, asCarom],
  'extreme files': [inputs.extremeFile, asCarom],
  tables: [fc.oneof(inputs.damagedTable, inputs.extremeTable), asFile('any.csv')],
  'particle lists': [inputs.damaged(inputs.PARTICLES), asFile('any.txt')],
  trajectories: [inputs.damaged(xyzFrame(starter, createSimulation(toScene(starter)))), asFile('any.xyz')],
  'UTF-16 tables': [
    inputs.damagedTable,
    (text) => asFile('any.txt')(Buffer.from(`\ufeff${text}`, 'utf16le'))
  ],
  'the clipboard': [fc.oneof(inputs.damagedTable, inputs.extremeTable, inputs.extremeFile), asPasted],
  'typed numbers': [fc.tuple(typed, fc.constantFrom('', 'm', 'm/s', 'kg', '°', 'kg/m²')), asTyped],
  '--set': [
    setting,
    ([path, value]) => check(() => withOverrides(starter, [parseOverride(`${path}=${value}`)]))
  ],
  sweeps: [sweep, asSweep]
}
