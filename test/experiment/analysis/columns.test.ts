import { expect, test } from 'vitest'
import {
  withCell,
  withCellsConverted,
  withChoices,
  withColumn,
  withoutColumn,
  withPlotChoices
} from '../../../src/experiment/analysis/edits'
import { graphAxes } from '../../../src/experiment/analysis/graphAxes'
import { Names } from '../../../src/experiment/analysis/symbols'
import { tryColumn } from '../../../src/experiment/analysis/tryColumn'
import { userCurve } from '../../../src/experiment/analysis/userCurve'
import { renameBalls } from '../../../src/experiment/edits/balls'
import { sealSweep, unseal } from '../../../src/experiment/lab/sealed'
import { columnLabel, sheetOfRuns } from '../../../src/experiment/lab/sheet'
import { sweepSheet } from '../../../src/experiment/lab/sweepSheet'
import { sheetTable, sweepTable } from '../../../src/experiment/lab/tables'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { planSweep, runSweep } from '../../../src/experiment/sweep/plan'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { changed, keptRun } from '../lab/kept'

const near = (value) => expect.closeTo(value, 9)

// A, at 2 m/s, meets B, of 3 kg at −1 m/s, head on.
const headOn = changed({ 'balls.A.position.y': 1, 'balls.B.position.y': 1 })
const MASSES = [1, 2, 6]
const lab = {
  ...headOn,
  runs: MASSES.map((m, i) => keptRun(`Run ${i + 1}`, changed({ 'balls.A.mass': m }, headOn)))
}

const adding = (experiment, ...columns) =>
  columns.reduce((e, column) => withColumn(e, 'sheet', column), experiment)
const typing = (experiment, column, value, error) =>
  withCell(experiment, 'sheet', { column, row: 1, run: 'Run 2' }, { value, error })
const last = (experiment, ySign) => sheetOfRuns(experiment, ySign).columns.at(-1)
const tried = (formula, unit = '', experiment = lab) =>
  tryColumn(sheetOfRuns(experiment), { name: '', formula, unit })
const reopened = (experiment) => readExperiment(writeExperiment(experiment))

test.each([
  ['−ΔvB / ΔvA', '', (m) => m / 3],
  ['-dvBx/dvAx', '', (m) => m / 3],
  ['1/m', '1/kg', (m) => 1 / m],
  ['mA uA + mB uB', 'kg·m/s', (m) => 2 * m - 3],
  ["p'x", 'kg·m/s', (m) => 2 * m - 3],
  ['½ mA uA² + KB', 'J', (m) => 2 * m + 1.5],
  ['e (uA − uB) / 50 cm', '1/s', () => 6],
  ['atan(mA / mA)', '°', () => 45]
])('%s is in %s', (formula, unit, expected) => {
  expect(tried(formula)).toMatchObject({ unit, values: MASSES.map((m) => near(expected(m))) })
})

test.each([
  ['mA + uA', '', 'like units'],
  ['ma', '', 'Try mA'],
  ['mA', 'm', 'cannot be shown in m'],
  ['mA', 'cubits', 'no unit'],
  ['process.exit()', '', 'Nothing is called “process”'],
  ['__proto__', '', 'cannot be read']
])('%s in “%s” is refused', (formula, unit, reason) => {
  expect(tried(formula, unit)).toContain(reason)
})

test('a column can be shown in another unit, has gaps where it has no value, and follows a y that points down', () => {
  expect(tried('mA', 'g').values).toEqual([1000, 2000, 6000].map(near))
  expect(tried('1/(mA - 2 kg)').values).toEqual([-1, undefined, 0.25])
  const glancing = adding({ ...lab, runs: [keptRun('One', changed({}))] }, { name: 'up', formula: 'vAy' })
  expect([1, -1].map((sign) => last(glancing, sign).values[0])).toEqual([near(-2.16), near(2.16)])
  expect(tried('vA', '', glancing)).toContain('Try vAx or vAy')
})

test('uncertainties add in quadrature, and one that is met twice is not counted twice', () => {
  let typed = adding(
    lab,
    { name: 'd', unit: 'cm' },
    { name: 'T', unit: 's' },
    { name: 'speed', formula: 'd / T' }
  )
  typed = typing(typing(typed, 'added.d', 50, 1.5), 'added.T', 0.25, 0.01)
  // 3% and 4% make 5%.
  expect(last(typed)).toMatchObject({ unit: 'm/s', values: [undefined, near(2), undefined] })
  expect(last(typed).errors[1]).toBeCloseTo(0.1, 8)
  const back = last(adding(typed, { name: 'back', formula: 'speed T' }))
  expect(back.errors[1]).toBeCloseTo(0.015, 8)
  expect(last(adding(typed, { name: 'none', formula: 'd - d' })).errors).toBeUndefined()
})

test('a value that is typed over a run’s counts in formulas, and the CSV says so after its usual columns', () => {
  const typed = typing(adding(lab, { name: '1/m', formula: '1/m' }), 'balls.A.mass', 0.25, 0.01)
  const [header, , row] = sheetTable(sheetOfRuns(reopened(typed)))
  const [usual] = sheetTable(sheetOfRuns(lab))
  expect(header).toEqual([
    ...usual,
    '1/m (1/kg)',
    'Error in Mass, A (kg)',
    'Error in 1/m (1/kg)',
    'Typed by hand'
  ])
  expect(row.slice(-4)).toEqual([4, 0.01, expect.closeTo(0.16, 7), 'Mass, A'])
})

test('formulas, cells and the graph follow a renamed ball or column, and a circle is refused', () => {
  let named = adding(lab, { name: 'h', unit: 'm' }, { name: 'mA h', formula: 'mA h' })
  named = typing(typing(named, 'added.h', 3), 'balls.A.mass', 5)
  named = withChoices(named, 'sheet', { graph: ['balls.A.mass', 'added.mA h'] })
  named = renameBalls(
    withColumn(named, 'sheet', { name: 'drop', unit: 'm' }, { name: 'h' }),
    new Map([['A', 'Red cart']])
  )
  const [x, y] = graphAxes(sheetOfRuns(named), named.sheet)
  expect([columnLabel(x), y.label, y.values[1]]).toEqual(['Mass, Red cart', 'mRed_cart drop', 15])

  const gone = withoutColumn(named, 'sheet', { name: 'drop' })
  expect(last(gone).problem).toContain('Nothing is called “drop”')
  expect(gone.runs[1].typed).toHaveLength(1)
  const chain = adding(lab, { name: 'a', formula: 'mA' }, { name: 'c', formula: '2 a' })
  expect(
    tryColumn(sheetOfRuns(chain), { name: 'a', formula: 'c', unit: '' }, chain.sheet.added[0])
  ).toContain('itself')
})

test('a formula follows the angle of a renamed pendulum', () => {
  const named = renameBalls(adding(lab, { name: 'h', formula: 'cos(angleA)' }), new Map([['A', 'Bob']]))
  expect(named.sheet.added[0].formula).toBe('cos(angleBob)')
})

test('the first graph is a result that changed, against what took the most values', () => {
  const runs = lab.runs.concat(
    keptRun('Run 4', changed({ 'balls.A.mass': 4, 'physics.wallRestitution': 0.5 }, headOn))
  )
  expect(graphAxes(sheetOfRuns({ ...lab, runs }), {}).map(({ id }) => id)).toEqual([
    'balls.A.mass',
    'balls.A.velocityAfter.x'
  ])
})

test('each lane has a row, whose totals are its own; other scenes say that theirs are of all the balls', () => {
  const lane = (mass, y) => [
    { position: [1, y], velocity: [5, 0], radius: 0.1, mass: 1 },
    { position: [2, y], radius: 0.1, mass }
  ]
  const sheetFor = (balls) => sheetOfRuns({ ...lab, runs: [keptRun('All', changed({ balls }), 0.2)] })
  const sheet = sheetFor([1, 3, 4, 9].flatMap((mass, i) => lane(mass, 0.25 + i / 2)))
  const [x, y] = graphAxes(sheet, {})
  expect([columnLabel(x), x.values]).toEqual(['Mass, 2nd', [1, 3, 4, 9]])
  expect(y.values).toEqual(x.values.map((m) => near((5 * (1 - m)) / (1 + m))))
  expect(sheet.columns.at(-1)).toMatchObject({ whose: 'colliding balls', values: Array(4).fill(near(12.5)) })
  expect(sheetTable(sheet).map((row) => row.at(-1))).toEqual([
    'Between',
    'A with B',
    'C with D',
    'E with F',
    'G with H'
  ])

  const onlooker = sheetFor([...lane(1, 0.5), { position: [3, 1.5], velocity: [0, 1], radius: 0.1, mass: 1 }])
  expect(onlooker.columns.at(-1)).toMatchObject({ whose: 'all balls', values: [near(13)] })
})

test('a sweep’s columns can name the settings that held still, and all of it is saved', async () => {
  const results = ['balls.A.velocityChange.x', 'balls.B.velocityChange.x']
  const plan = planSweep(headOn, { vary: 'balls.A.mass', from: 3, to: 9, count: 3, results })
  const plain = {
    ...headOn,
    sweeps: [sealSweep(await runSweep(plan, [async (value) => takeReading(plan, value)], () => {}))]
  }
  const ratio = { name: 'ratio', formula: '−ΔvB / ΔvA * mB' }
  let worked = withChoices(withColumn(plain, 0, ratio), 0, { fit: 'line', range: [3, 6] })
  worked = withCell(worked, 0, { column: 'added.ratio', row: 3 }, { value: 8, error: 1 })
  worked = withPlotChoices(worked, 'Energy against time', { logY: true })

  const again = reopened(worked)
  expect([again.sweeps, again.plots]).toEqual([worked.sweeps, [{ plot: 'Energy against time', logY: true }]])
  expect(sweepTable(unseal(again.sweeps[0])).map((row) => row[3])).toEqual([
    'ratio (kg)',
    near(3),
    near(6),
    8
  ])
  const bare = withChoices(withoutColumn(again, 0, ratio), 0, { fit: undefined, range: undefined })
  expect(writeExperiment(withPlotChoices(bare, 'Energy against time', { logY: false }))).toBe(
    writeExperiment(plain)
  )

  const scope = {
    x: 'kg',
    y: 'm/s',
    along: 'mA',
    names: new Names(sweepSheet(unseal(again.sweeps[0])).known())
  }
  expect(userCurve('y = 6x / (x + 3)', scope)(3)).toBe(3)
  expect(userCurve('(1 + e) mA / (mA + mB) * 3 m/s', scope)(3)).toBe(3)
  expect(() => userCurve('mB x', scope)).toThrow('but y is in m/s')
  expect(() => userCurve('ΔvA', scope)).toThrow('not the same in every row')
  expect(userCurve('2 sin(x)', { x: '°', y: 'm/s' })(30)).toBeCloseTo(1, 12)
})

test('an unusual unit is carried on, and a column stays on show while it has typed values', () => {
  const roots = adding(
    lab,
    { name: 'root', formula: 'sqrt(mA) / t^4 / rA' },
    { name: 'back', formula: '(root t^4 rA)²' }
  )
  expect(last(roots)).toMatchObject({ unit: 'kg', values: MASSES.map(near) })
  expect(last(typing(lab, 'impulse', 7))).toMatchObject({ id: 'impulse', values: [near(4.5), 7, near(12)] })
})

test.each([
  ['cm/s', 'm/s', 1.21, 0.02],
  ['cm/s', 'km/h', 4.356, 0.072],
  ['cm/s', 'g', 121, 2],
  ['', '%', 121, 2]
])('typed values in “%s” are shown in %s as %d ± %d', (from, unit, value, error) => {
  const typed = typing(typing(adding(lab, { name: 'w', unit }), 'added.w', 121, 2), 'balls.A.mass', 5)
  expect(withCellsConverted(typed, 'sheet', { id: 'added.w', unit }, from).runs[1].typed).toMatchObject([
    { value, error },
    { value: 5 }
  ])
})
