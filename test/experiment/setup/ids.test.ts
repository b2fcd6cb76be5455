import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { addBall, renameBall, renameBalls } from '../../../src/experiment/edits/balls'
import { addBurst } from '../../../src/experiment/edits/bursts'
import { addCircle, addLine } from '../../../src/experiment/edits/fixed'
import { joinBalls } from '../../../src/experiment/edits/joined'
import { objectsNow, deleteObjects, everything, NOTHING, only } from '../../../src/experiment/edits/objects'
import { duplicate, excerpt } from '../../../src/experiment/edits/paste'
import { runOf } from '../../../src/experiment/lab/runs'
import { graphAxes } from '../../../src/experiment/analysis/graphAxes'
import { sheetOfRuns } from '../../../src/experiment/lab/sheet'
import { collisionTable, seriesTable, sheetTable } from '../../../src/experiment/lab/tables'
import { trialsOf } from '../../../src/experiment/lab/trials'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { sameRun } from '../../../src/experiment/setup/alike'
import { KIND_KEYS } from '../../../src/experiment/setup/kinds'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { sample } from '../edits/sample'
import { changed, keptRun } from '../lab/kept'

const renamed = (experiment, index, name) => renameBall(experiment, index, name).experiment
const reopened = (experiment) => readExperiment(writeExperiment(experiment))
const without = (experiment, list, index) => deleteObjects(experiment, only({ list, index }))
const played = (experiment) => ({
  ...experiment,
  runs: [...experiment.runs, keptRun(`Run ${experiment.runs.length + 1}`, experiment)]
})

describe('a renamed ball', () => {
  const first = played({ ...starter, sheet: { columns: ['speedAfter'] } })
  const lab = played(changed({ 'balls.Red.mass': 2 }, renamed(first, 1, 'Red')))
  const header = (experiment) => sheetTable(sheetOfRuns(experiment))[0].slice(1, -2)
  const column = (experiment, id) => sheetOfRuns(experiment).columns.find((each) => each.id === id).values

  test.each([
    ['in the window', lab],
    ['after a save', reopened(lab)],
    ['once it is deleted', reopened(without(lab, 'balls', 1))]
  ])('keeps one set of lab columns %s', (_, experiment) => {
    expect(header(experiment)).toEqual(['Mass, Red (kg)', 'Speed after, A (m/s)', 'Speed after, Red (m/s)'])
    expect(column(experiment, 'balls.Red.mass')).toEqual([3, 2])
    // It gains 2.4 m/s × 2 × 1 kg / (1 kg + m) along (0.8, 0.6), from (−1, 0).
    const speeds = [1.2, 1.6].map((gain) => expect.closeTo(Math.hypot(0.8 * gain - 1, 0.6 * gain), 12))
    expect(column(experiment, 'balls.Red.speedAfter')).toEqual(speeds)
  })

  test('has its new name in the tables of runs that were kept before', () => {
    const trials = trialsOf(renamed(first, 0, 'Cue'))
    expect(new Set(seriesTable(trials).map((row) => row[2]))).toEqual(new Set(['ball', undefined, 'Cue']))
    expect(collisionTable(trials)[1].slice(5, 7)).toEqual(['Cue', 'B'])
  })

  test('leaves the run and its row as they are', () => {
    const edited = renamed(first, 1, 'Red')
    expect([sameRun(edited, first), runOf(edited.runs, edited)]).toEqual([true, first.runs[0]])
  })

  test('can swap names with another', () => {
    const swapped = reopened(renameBalls(lab, new Map(Object.entries({ A: 'Red', Red: 'A' }))))
    expect(column(swapped, 'balls.A.mass')).toEqual([3, 2])
  })

  test('takes the name of a deleted ball, which keeps columns of its own', () => {
    const taken = reopened(renamed(without(first, 'balls', 1), 0, 'B'))
    const masses = { ...taken, sheet: { columns: ['mass'] } }
    expect([column(masses, 'balls.B.mass'), column(masses, 'balls.B′.mass')]).toEqual([[1], [3]])
  })

  test('is not taken for a new ball that has its old name', () => {
    const more = played(addBall(lab, [2, 0.3], 0.1))
    expect(more.balls.map(({ name }) => name)).toEqual(['A', 'Red', 'B'])
    expect(column(reopened(more), 'balls.B.radius')).toEqual([undefined, undefined, 0.1])
  })

  test('stays on the graph', () => {
    const graph = ['balls.Red.mass', 'balls.Red.speedAfter']
    const edited = renamed({ ...lab, sheet: { ...lab.sheet, graph } }, 1, 'No. 2')
    const axes = graphAxes(sheetOfRuns(edited), edited.sheet)
    expect(axes.map(({ id }) => id)).toEqual(['balls.No. 2.mass', 'balls.No. 2.speedAfter'])
  })

  test('is the same ball after --set, and has an id in the file only beside runs', () => {
    expect(header(changed({ 'balls.Red.name': 'Blue' }, lab))[0]).toBe('Mass, Blue (kg)')
    expect(writeExperiment({ ...lab, runs: [] })).not.toContain('"id"')
  })
})

test('after any edits, ids differ, and a saved file holds the same balls in its groups and bursts', () => {
  const pair = ({ balls }, pick) => [pick % balls.length, (pick + 1) % balls.length]
  const EDITS = [
    (e, pick) => addBall(e, [pick, 5], 0.1),
    (e, pick) => addLine(e, 'walls', [pick, 20], [pick, 21]),
    (e, pick) => addCircle(e, 'pegs', [pick, 30], 0.1),
    (e, pick) => (e.balls.length > 2 ? without(e, 'balls', pick % e.balls.length) : e),
    (e, pick) => without(e, pick % 2 ? 'walls' : 'pegs', 0),
    (e, pick) => renameBall(e, pick % e.balls.length, 'ABCDE'[pick % 5]).experiment ?? e,
    (e, pick) => addBurst(e, ...pair(e, pick)),
    (e, pick) => joinBalls(e, pair(e, pick)),
    (e) => (e.balls.length < 8 ? duplicate(e, excerpt(e, everything(e))).experiment : e),
    reopened
  ]
  const steps = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(30)), { maxLength: 25, size: 'max' })
  const start = { ...starter, arena: { ...starter.arena, boundary: 'open' } }
  const property = fc.property(steps, (steps) => {
    const edited = steps.reduce((experiment, [edit, pick]) => edit(experiment, pick), start)
    expect(findFault(edited)).toBeUndefined()
    for (const list of KIND_KEYS)
      expect(new Set(edited[list].map(({ id }) => id)).size).toBe(edited[list].length)
    expect(toScene(reopened(edited))).toEqual(toScene(edited))
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a copy’s burst and group hold the copied balls', () => {
  const tied = joinBalls(addBurst(renamed(starter, 0, 'Cue'), 0, 1), [0, 1])
  const open = { ...tied, arena: { ...tied.arena, boundary: 'open' } }
  const { joined, bursts } = toScene(duplicate(open, excerpt(open, everything(open))).experiment)
  const pairs = [
    [0, 1],
    [2, 3]
  ]
  expect([joined, bursts.map(({ balls }) => balls)]).toEqual([pairs, pairs])
})

test('a selection is carried to wherever an edit leaves its objects', () => {
  const row = sample([1, 2, 3].map((x) => [x, 1, 0.1]))
  const scene = [1, 2].reduce((experiment, x) => addLine(experiment, 'walls', [x, 0], [x, 0.5]), row)
  const selected = { ...NOTHING, balls: new Set([0, 2]), walls: new Set([1]) }
  const fewer = without(without(scene, 'balls', 0), 'walls', 0)
  const left = objectsNow(selected, scene, fewer)
  expect(left).toEqual({ ...NOTHING, balls: new Set([1]), walls: new Set([0]) })
  expect(objectsNow(left, fewer, scene)).toEqual({ ...selected, balls: new Set([2]) })
  expect(objectsNow(selected, scene, renamed(scene, 0, 'Cue'))).toBe(selected)
})
