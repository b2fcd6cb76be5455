import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { starter } from '../../../src/experiment/starter'
import { tabbedLines } from '../../../src/experiment/tables/csv'
import { Digits } from '../../../src/renderer/numbers/digits'
import { ballSheet } from '../../../src/renderer/panels/balls/ballSheet'
import { cellCommands, pasteCells, readCells } from '../../../src/renderer/panels/balls/cellCommands'
import { fillCells } from '../../../src/renderer/panels/balls/fillCells'

const [NAME, X, VX, SPEED, DIRECTION, MASS, KE] = [0, 1, 3, 5, 6, 8, 11]
const block = (top, left, bottom = top, right = left) => ({ top, left, bottom, right })
const paste = (text, where, experiment = starter) => pasteCells(experiment, where, readCells(text))
const valuesOf = ({ experiment }, key) => experiment.balls.map((ball) => ball[key])

test('any block of numbers, copied and pasted in another experiment, has the same bits there', () => {
  const speed = fc.double({ min: 1e-6, max: 1e6, noNaN: true })
  const velocity = fc.tuple(fc.oneof(speed, fc.constant(1.125)), speed)
  const property = fc.property(velocity, velocity, speed, fc.boolean(), (a, b, mass, comma) => {
    const from = {
      ...starter,
      balls: starter.balls.map((ball, i) => ({ ...ball, velocity: [a, b][i], mass }))
    }
    const text = tabbedLines(ballSheet(new Digits(4), from).cells(block(0, NAME, 1, KE)), comma)
    expect(pasteCells(starter, block(0, NAME), readCells(text), comma).experiment.balls).toEqual(from.balls)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('one value fills a block, and a column goes down from the cursor', () => {
  expect(valuesOf(paste('250 g', block(0, MASS, 1)), 'mass')).toEqual([0.25, 0.25])
  expect(valuesOf(paste('5\r\n6\r\n', block(0, MASS)), 'mass')).toEqual([5, 6])
  expect(valuesOf(paste("B\n'=A", block(0, NAME)), 'name')).toEqual(['B', '=A'])
})

test('a new component outranks the old speed beside it, and a new speed the old components', () => {
  expect(paste('3\t4\t2\t0', block(0, VX)).experiment.balls[0].velocity).toEqual([3, 4])
  expect(paste('2\t0\t7\t90', block(0, VX)).experiment.balls[0].velocity).toEqual([0, 7])
})

test.each([
  ['1\n2', block(1, MASS), 'That is 2 rows, and from here the table has 1 row.'],
  ['1\t2', block(0, KE), 'That is 2 columns, and from here the table has 1 column.'],
  ['1\n-2', block(0, MASS), 'Mass of B: Must be more than 0.'],
  ['9', block(0, X), 'x of A: Must be from 0.2 to 3.8 m, to stay in the arena.'],
  ['A', block(1, NAME), 'Two balls would be named A.'],
  ['3', block(0, KE), 'KE is worked out from the other columns.'],
  ['3\t4\t6', block(0, VX), 'Speed of A: This does not agree with vx and vy.'],
  ['0\t45', block(0, SPEED), 'Direction of A: Give the ball a speed first.']
])('%j is refused whole', (text, where, refusal) => {
  expect(paste(text, where)).toEqual({ refusal })
})

test('an empty velocity is rest, and an empty mass follows the area', () => {
  const stopped = fillCells(starter, block(0, VX, 1, DIRECTION), () => '')
  expect(valuesOf(stopped, 'velocity').flat()).toEqual([0, 0, 0, 0])
  expect(
    valuesOf(
      fillCells(starter, block(1, MASS), () => ''),
      'mass'
    )
  ).toEqual([1, undefined])
})

test('whole balls on the clipboard are not taken for cells', () => {
  const table = tabbedLines([...ballSheet(new Digits(4), starter).spreadsheetRows()])
  for (const text of [table, writeExperiment(starter), 'x,y\n1,2']) expect(readCells(text)).toBeUndefined()
})

test('an empty cell is filled down as empty', () => {
  const [a, b] = starter.balls
  const experiment = { ...starter, balls: [a, { ...b, restitution: 0.5 }] }
  let outcome
  const workspace = {
    app: { preferences: { state: {} } },
    edits: { ask: (_, change) => (outcome = change(experiment)) }
  }
  const sheetNow = () => ballSheet(new Digits(4), experiment)
  cellCommands(workspace, block(0, KE + 1, 1), sheetNow, true)
    .find(({ id }) => id === 'fillDown')
    .run()
  expect(outcome).toMatchObject({ experiment: { balls: [a, b] } })
  expect(valuesOf(outcome, 'restitution')).toEqual([undefined, undefined])
})
