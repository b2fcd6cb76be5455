import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { EXAMPLES } from '../../../src/experiment/examples/catalog'
import { SHEET_COLUMNS } from '../../../src/experiment/quantities/collision'
import { sealRun, sealSweep, unseal } from '../../../src/experiment/lab/sealed'
import { withOverrides } from '../../../src/experiment/override'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { suitedSpeed } from '../../../src/experiment/recording/pace'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { keptRun, recordOf } from './kept'
import { withoutIds } from '../withoutIds'

const record = recordOf(starter, 1)
const column = (values) => ({ quantity: 'energyLost', label: 'Energy lost', unit: 'J', values })
const sweep = {
  until: 10,
  setup: record.setup,
  varied: column([0, 1]),
  results: [column([2.16, null])],
  gaps: [{ value: 1, reason: 'None.' }]
}
const kept = { ...starter, runs: [keptRun('First', starter)], sweeps: [sealSweep(sweep)] }

test('kept runs, the sheet and sweeps survive a save and a reopen bit for bit', () => {
  const number = fc.oneof(fc.constant(-0), fc.double({ noNaN: true, noDefaultInfinity: true }))
  const label = fc.string({ unit: 'grapheme', minLength: 1 })
  const plain = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true })
  const run = plain({ name: label, plotted: fc.boolean(), collision: fc.constantFrom(1, 2) }, [
    'name',
    'plotted'
  ])
  const sheet = plain({ columns: fc.subarray(SHEET_COLUMNS), graph: fc.tuple(label, label) }, [])
  const runs = fc.uniqueArray(run, { selector: ({ name }) => name, maxLength: 3 })
  const property = fc.property(runs, sheet, fc.array(number), label, (runs, sheet, values, ball) => {
    const line = {
      quantity: 'kinetic',
      ball,
      unit: 'J',
      thinned: true,
      times: values.map((_, i) => i / 3),
      values
    }
    const data = { ...record, series: [line] }
    const swept = {
      ...sweep,
      varied: column(values),
      results: [column(values.map((value) => value || null))]
    }
    const experiment = {
      ...starter,
      sheet,
      runs: runs.map((run) => ({ ...run, record: sealRun(data) })),
      sweeps: [sealSweep(swept)]
    }
    const reopened = readExperiment(writeExperiment(experiment))
    expect(reopened).toStrictEqual(experiment)
    for (const run of reopened.runs) expect(unseal(run.record)).toStrictEqual(data)
    expect(unseal(reopened.sweeps[0])).toStrictEqual(swept)
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})

test.each(EXAMPLES)('a kept run of “$title” reopens as it was recorded', ({ make }) => {
  const experiment = make()
  const data = recordOf(
    experiment,
    (experiment.balls.length > 20 ? 0.5 : 2) * suitedSpeed(toScene(experiment))
  )
  const text = writeExperiment({
    ...experiment,
    runs: [{ name: 'Run', plotted: false, record: sealRun(data) }]
  })
  expect(JSON.parse(text).runs[0].record.collisions).toEqual(data.collisions)
  expect(withoutIds(unseal(readExperiment(text).runs[0].record))).toEqual(withoutIds(data))
  expect(writeExperiment(readExperiment(text))).toBe(text)
})

test.each([
  [({ runs }) => (runs[0].record.serie = []), 'Kept run "First": record has the unknown key "serie"'],
  [({ runs }) => (runs[0].collision = 9), 'Kept run "First": collision is 9.'],
  [({ runs }) => runs[0].record.collisions.reverse(), 'record.collisions do not fit.'],
  [
    ({ runs }) => delete runs[0].record.collisions[0].normal,
    'must have all of ball, other, otherIs and normal'
  ],
  [({ runs }) => (runs[0].record.series[0].unit = 'kJ'), 'unit is "kJ". It must be "J".'],
  [({ runs }) => runs.push(runs[0]), 'Kept run 2: name is "First", as is another\'s.'],
  [({ runs }) => runs[0].record.series[0].times.reverse(), 'record.series.0.times do not fit.'],
  [({ runs }) => runs[0].record.series[1].values.push('1'), 'It must be a list of at most 10,000 numbers.'],
  [
    ({ runs }) => delete runs[0].record.collisions[0].balls[1].after,
    'record.collisions.0.balls.1.after is missing.'
  ],
  [
    ({ runs }) => (runs[0].record.setup.balls[1].mass = -1),
    'record.setup has a fault. Ball "B": mass is -1.'
  ],
  [({ runs }) => (runs[0].record.setup.runs = []), 'record.setup has the unknown key "runs"'],
  [({ sweeps }) => sweeps[0].results[0].values.pop(), 'Sweep 1: results do not fit.'],
  [(file) => (file.sheet = { columns: [1] }), 'sheet.columns is [1]. It must be a list of columns'],
  [
    (file) => (file.runs = Array(1001).fill(0)),
    'runs has 1,001 items. It must be a list of at most 1,000 kept runs.'
  ]
])('a fault is named: %# %s', (spoil, message) => {
  const file = JSON.parse(writeExperiment(kept))
  spoil(file)
  expect(() => readExperiment(JSON.stringify(file))).toThrow(message)
})

test('nothing can be kept, or written, that would make a file too large to reopen', () => {
  const ofSize = (name, text) => ({ name, plotted: false, record: { text, bytes: text.length } })
  const large = ' '.repeat(100 * 1024 * 1024)
  expect(findFault({ ...starter, runs: [ofSize('a', large)] })).toBeUndefined()
  expect(findFault({ ...starter, runs: [ofSize('a', large), ofSize('b', large)] }).message).toContain(
    'more than the limit of 128 MB'
  )
  // Each of these characters takes three bytes.
  const wide = ofSize('a', '−'.repeat(86 * 1024 * 1024))
  expect(() => writeExperiment({ ...starter, runs: [wide] })).toThrow('too large to reopen')
})

test('a run that has overflowed is refused, and does not spoil the file', () => {
  const series = [{ ...record.series[0], times: [0, 1], values: [1, Infinity] }]
  expect(() => sealRun({ ...record, series })).toThrow('which a file cannot hold')
})

test('an override leaves kept work as it is, and cannot reach into it', () => {
  const { runs, sweeps } = withOverrides(kept, [['physics.restitution', 0]])
  expect([runs, sweeps]).toEqual([kept.runs, kept.sweeps])
  expect(() => withOverrides(kept, [['runs.First.name', 'x']])).toThrow('records, which never change')
})
