import { expect, test } from 'vitest'
import { gas } from '../../../bench/scenes'
import { differences } from '../../../src/experiment/lab/differences'
import { isSameTrial } from '../../../src/experiment/setup/alike'
import { SHEET_COLUMNS } from '../../../src/experiment/quantities/collision'
import { graphAxes } from '../../../src/experiment/analysis/graphAxes'
import { sheetOf } from '../../../src/experiment/lab/sheet'
import { collisionTable, seriesTable, sheetTable } from '../../../src/experiment/lab/tables'
import { trialsOf } from '../../../src/experiment/lab/trials'
import { starter } from '../../../src/experiment/starter'
import { changed, keptRun } from './kept'

const trialOf = (run) => trialsOf({ runs: [run], balls: [] })[0]
const near = (value) => expect.closeTo(value, 11)
const byHeader = ([header, ...rows]) =>
  rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])))
const rowsOf = (runs, columns = SHEET_COLUMNS) =>
  byHeader(sheetTable(sheetOf(runs.map(trialOf), { columns })))
const differing = (...setups) => Object.fromEntries(differences(setups).map(({ id, values }) => [id, values]))

test('every column has its textbook value', () => {
  // e = 0.5: an impulse of 2.7 kg m/s along (0.8, 0.6) takes A from (2, 0) to (−0.16, −1.62).
  const turn = -90 - (Math.atan(0.16 / 1.62) * 180) / Math.PI
  const expected = {
    'Mass, B (kg)': 3,
    'Velocity before, B x (m/s)': -1,
    'Velocity after, A y (m/s)': -1.62,
    'Change in velocity, A x (m/s)': -2.16,
    'Speed before, B (m/s)': 1,
    'Speed after, A (m/s)': Math.sqrt(2.65),
    'Direction after, A (°)': turn,
    'Deflection, B (°)': (-Math.atan(0.54 / 0.28) * 180) / Math.PI,
    'Momentum before, B x (kg·m/s)': -3,
    'Momentum after, B y (kg·m/s)': 1.62,
    'Change in momentum, B x (kg·m/s)': 2.16,
    'KE before, B (J)': 1.5,
    'KE after, A (J)': 1.325,
    'Time (s)': 8 / 15,
    'Mass ratio, A / B': 1 / 3,
    'Speed of approach (m/s)': 2.4,
    'Speed of separation (m/s)': 1.2,
    'Impulse (kg·m/s)': 2.7,
    'Total momentum before, x (kg·m/s)': -1,
    'Total momentum after, x (kg·m/s)': -1,
    'Total KE before (J)': 3.5,
    'Total KE after (J)': 1.88,
    'Energy lost (J)': 1.62,
    'Share of KE lost (%)': 162 / 3.5
  }
  const [row] = rowsOf([keptRun('Half', changed({ 'physics.restitution': 0.5 }))])
  for (const [header, value] of Object.entries(expected)) expect(row[header], header).toEqual(near(value))
  expect(row).toMatchObject({ Run: 'Half', 'Total momentum after, y (kg·m/s)': 0, Between: 'A with B' })
})

test('a row reads the first collision between balls, or the one chosen, and is blank with none', () => {
  const offTheWall = changed({ 'balls.A.velocity.x': -8, 'balls.B.velocity.x': 0 })
  const runs = [
    keptRun('a', offTheWall),
    { ...keptRun('b', offTheWall), collision: 1 },
    keptRun('c', offTheWall, 0.2)
  ]
  expect(rowsOf(runs, ['time'])).toEqual([
    { Run: 'a', 'Time (s)': near(0.1 + 2.4 / 8), Collision: 2, Between: 'A with B' },
    { Run: 'b', 'Time (s)': near(0.1), Collision: 1, Between: 'A with left side' },
    { Run: 'c' }
  ])
})

test.each([
  ['arena.width', 5],
  ['arena.origin.y', -0.1],
  ['arena.boundary', 'open'],
  ['physics.restitution', 0.5],
  ['physics.wallRestitution', 0.5],
  ['physics.gravity.x', 1],
  ['physics.density', 2],
  ['physics.solver', 'stepped'],
  ['balls.B.mass', 2],
  ['balls.B.radius', 0.1],
  ['balls.A.position.y', 1],
  ['balls.A.velocity.x', 1],
  ['balls.A.restitution', 0],
  ['walls', [{ from: [0, 0], to: [0, 1] }]],
  ['pegs', [{ position: [0, 0], radius: 0.1 }]]
])('a change of %s is the one thing that differed', (path, value) => {
  const other = changed({ [path]: value })
  expect(Object.keys(differing(starter, other))).toEqual([path])
  expect(isSameTrial(starter, other)).toBe(false)
})

test('looks and the stop make no new trial', () => {
  expect(
    isSameTrial(
      starter,
      changed({ 'balls.A.color': '#000000', 'balls.A.kind': 'x', 'stop.time': 1, title: 't' })
    )
  ).toBe(true)
})

test('in a crowd, one changed ball is named, and many are a layout', () => {
  const [crowd, other] = [gas(50), gas(50, { seed: 9 })]
  expect(Object.keys(differing(crowd, changed({ 'balls.C.mass': 7 }, crowd)))).toEqual(['balls.C.mass'])
  expect(differing(crowd, other, changed({ title: 'again' }, crowd))).toEqual({
    balls: ['layout 1', 'layout 2', 'layout 1']
  })
})

test('kept runs give their points and collisions as rows', () => {
  const runs = [trialOf(keptRun('One', starter))]
  const points = byHeader(seriesTable(runs)).filter(({ quantity, ball }) => quantity === 'vx' && ball === 'A')
  expect(points.map((row) => [row['time (s)'], row.value, row.unit])).toEqual([
    [0, 2, 'm/s'],
    [near(8 / 15), 2, 'm/s'],
    [near(8 / 15), near(-0.88), 'm/s'],
    [1, near(-0.88), 'm/s']
  ])
  expect(byHeader(collisionTable(runs))).toMatchObject([
    {
      run: 'One',
      of: 2,
      other: 'B',
      'other mass (kg)': 3,
      'other vy after (m/s)': near(0.72),
      'lost (J)': 0
    },
    { other: 'bottom side', 'other mass (kg)': undefined, 'given to walls y (kg m/s)': near(-4.32) }
  ])
})

test('balls that stick are tabulated at restitution 0, not at the one that is set aside', () => {
  const stuck = changed({ 'physics.stick': true })
  expect(isSameTrial(starter, stuck)).toBe(false)
  expect(differing(starter, stuck)).toEqual({ 'physics.restitution': [1, 0], 'physics.stick': ['no', 'yes'] })
})

test('a ball that is only turned, or only sped up, has that as the first column', () => {
  const firstColumn = (...shots) => {
    const runs = shots.map(([speed, degrees], i) => {
      const angle = (degrees * Math.PI) / 180
      const velocity = [speed * Math.cos(angle), speed * Math.sin(angle)]
      return keptRun(`Run ${i}`, changed({ 'balls.A.velocity': velocity }))
    })
    return sheetOf(runs.map(trialOf), {}).columns[0]
  }
  expect(firstColumn([3, 0], [3, 5], [3, -7])).toMatchObject({ label: 'Direction', values: [0, 5, -7] })
  expect(firstColumn([1, 7], [2.3, 7])).toMatchObject({ label: 'Speed', values: [1, 2.3] })
  expect(firstColumn([1, 5], [2, 7]).label).toBe('Starting velocity')
})

test('a new graph has what differed along x, and the result last ticked along y', () => {
  const trials = [1, 0.5].map((e) => trialOf(keptRun(`e ${e}`, changed({ 'physics.restitution': e }))))
  const axes = (...columns) => graphAxes(sheetOf(trials, { columns }), { columns }).map(({ id }) => id)
  expect(axes('totalKineticAfter', 'impulse')).toEqual(['physics.restitution', 'impulse'])
  expect(axes('energyLost', 'velocityChange')[1]).toBe('balls.A.velocityChange.x')
})
