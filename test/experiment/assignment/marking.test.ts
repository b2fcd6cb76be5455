import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { copyFor, handOut } from '../../../src/experiment/assignment/copies'
import { judge } from '../../../src/experiment/assignment/judge'
import { keyFor } from '../../../src/experiment/assignment/key'
import { markAll, withCollected, withOutdatedCounted } from '../../../src/experiment/assignment/marking'
import { marksTable, summarise } from '../../../src/experiment/assignment/summary'
import { withOverrides } from '../../../src/experiment/override'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { codeOf, collect } from '../../../src/host/handIns'
import { sample, textbook } from './sample'

const judgeIn = (experiment) => {
  const { solved } = keyFor(experiment, 'S01').questions[0]
  return (answer) => {
    const { isRight, slip } = judge(experiment.assignment.questions[0], solved, answer)
    return isRight || (slip ?? false)
  }
}
const asking = (result, keys) => sample({ vary: [], questions: [{ text: '?', result }] }, keys)
const pair = (first, second, physics) => ({
  physics,
  balls: [first, second].map((ball, i) => ({ position: [1 + 2 * i, 1], radius: 0.2, mass: 1, ...ball }))
})

test('an answer is right within its tolerance, and each slip is named', () => {
  const experiment = sample()
  const [verdict, right] = [judgeIn(experiment), textbook(experiment, 'S01')]
  expect([0.97, 0.98, 1, 1.02, 1.03].map((share) => verdict(share * right))).toEqual([
    false,
    true,
    true,
    true,
    false
  ])
  expect([-right, textbook(experiment, 'S01', 1), 100 * right, 3.6 * right].map(verdict)).toEqual([
    'sign',
    'otherBall',
    'unit',
    'unit'
  ])
  expect(verdict(textbook(experiment, 'S01', 0, 1))).toBe('elastic')
  expect(verdict(String(right))).toBe(false)
})

test('an answer near 0 is judged against the scene, but a small one is not', () => {
  const stopsDead = judgeIn(asking('balls.A.velocityAfter.x', pair({ velocity: [5, 0] }, {}, {})))
  expect([0, 0.09, -0.09, 0.11, 5].map(stopsDead)).toEqual([true, true, true, false, 'otherBall'])
  const noLoss = judgeIn(asking('energyLost', pair({ velocity: [10, 0] }, {}, {})))
  expect([0, 0.9, 1.1].map(noLoss)).toEqual([true, true, false])
  const bullet = pair({ velocity: [300, 0], mass: 0.01 }, { mass: 1.99 }, { stick: true })
  expect([1.5, 0, 1.6].map(judgeIn(asking('balls.A.velocityAfter.x', bullet)))).toEqual([true, false, false])
  expect([0.01, 0, 10].map(judgeIn(asking('balls.A.mass', bullet)))).toEqual([true, false, 'unit'])
})

test('an angle may go round either way', () => {
  const cut = judgeIn(
    asking('balls.B.directionAfter', pair({ velocity: [1, 0] }, { position: [3, 0.8] }, {}))
  )
  expect([-30, 330, 30, -Math.PI / 6, 60].map(cut)).toEqual([true, true, 'sign', 'unit', 'otherBall'])
})

const questions = [
  { text: 'A?', result: 'balls.A.velocityAfter.x', points: 2, attempts: 2 },
  { text: 'Which?', choices: ['a', 'b'], correct: 2 },
  { text: 'Why?' }
]
const teachers = sample({ questions })
const answered = (student, answers, experiment = teachers) => ({
  ...copyFor(experiment, student),
  handIn: { student, answers }
})
const text = (...given) => writeExperiment(answered(...given))
const right = (student) => textbook(teachers, student)
const submit = (files) =>
  collect(
    Object.entries(files).map(([name, content]) => {
      const bytes = typeof content === 'string' ? strToU8(content) : content
      return { name, size: bytes.length, read: async () => bytes }
    })
  )
const mark = (collected) => markAll(teachers, collected, (student) => keyFor(teachers, student))
const pointsOf = ({ marked }) => marked.map(({ collected, points }) => [collected.student, points])

test('the last attempt within the limit counts, whatever the hand-in says of the set-up or the questions', async () => {
  const edited = JSON.parse(text('S04', [[right('S04')], [1]]))
  edited.balls = 'gone'
  edited.assignment.setup.balls[1].mass = 40
  Object.assign(edited.assignment.questions[1], { correct: 1, points: 99 })
  const marks = mark(
    await submit({
      a: text('S01', [[9, right('S01')], [2], ['Heat']]),
      b: text('S02', [[right('S02'), -right('S02')], [1]]),
      c: text('S10', [[8, 9, right('S10')]]),
      d: JSON.stringify(edited)
    })
  )
  expect(pointsOf(marks)).toEqual([
    ['S01', 3],
    ['S02', 0],
    ['S04', 2],
    ['S10', 0]
  ])
  expect(summarise(teachers.assignment, marks.marked).slice(0, 2)).toEqual([
    { shareRight: 0.5, slips: [{ name: 'Sign', count: 1 }] },
    { shareRight: 0.25, slips: [{ name: 'Choice 1', count: 2 }] }
  ])
  expect(marksTable(teachers.assignment, marks)[1]).toEqual([
    'S01',
    3,
    4,
    2,
    1,
    undefined,
    'a',
    '1 answer still to be marked by hand.'
  ])
})

test('what cannot be marked is listed with its reason, and stops nothing', async () => {
  const code = (student) => codeOf(answered(student, [[right(student)]]))
  const older = withOverrides(teachers, [['balls.B.mass', 5]])
  const zip = zipSync({
    'in/S05.carom': strToU8(text('S05', [])),
    '__MACOSX/._a': strToU8('x'),
    'in/bad': strToU8('{')
  })
  const collected = await submit({
    'class.zip': zip,
    'cut.zip': zip.subarray(0, 100),
    'codes.txt': `From S06: ${await code('S06')}\n${(await code('S07')).slice(0, -20)}\n${await code('S08')}`,
    notepad: Buffer.from(`\ufeff${text('S09', [])}`, 'utf16le'),
    early: text('s01', [[9]]),
    late: text('S01', [[9, right('S01')]]),
    old: text('S02', [[1]], older),
    other: text('S03', [[1]], { ...older, title: 'Pucks' }),
    blank: writeExperiment(handOut(teachers)),
    master: writeExperiment(teachers),
    nulls: text('S11', [[7]]).replace('[[7]]', '[[null]]'),
    newer: text('S12', []).replace('"version": 2', '"version": 3'),
    empty: '',
    'photo.png': Uint8Array.of(137, 80, 78, 71, 0, 0, 255),
    '.DS_Store': 'x'
  })
  const marks = mark(collected)
  expect(pointsOf(marks)).toEqual([
    ['S01', 2],
    ['S05', 0],
    ['S06', 2],
    ['S08', 2],
    ['S09', 0]
  ])
  const reasons = Object.fromEntries(
    marks.setAside.map(({ collected, cause, reason }) => [collected.file, `${cause}: ${reason}`])
  )
  const like = (pattern) => expect.stringMatching(pattern)
  expect(reasons).toEqual({
    'class.zip/in/bad': like(/^damaged.*cut short/),
    'cut.zip': like(/zip is damaged/),
    'codes.txt, code 2': like(/cut short or altered/),
    early: like(/^duplicate.*“late”/),
    old: like(/^out-of-date/),
    other: like(/^foreign.*Pucks/),
    blank: like(/no name/),
    master: like(/no student’s answers/),
    nulls: like(/question 1/),
    newer: like(/newer Carom/),
    empty: like(/empty/),
    'photo.png': like(/not a Carom hand-in/)
  })
  expect(pointsOf(mark(withOutdatedCounted(teachers, collected))).map(([name]) => name)).toEqual([
    'S01',
    'S02',
    'S05',
    'S06',
    'S08',
    'S09'
  ])
  const chosen = collected.map((each) =>
    ['early', 'old'].includes(each.file) ? { ...each, counts: true } : each
  )
  expect(pointsOf(mark(chosen)).slice(0, 2)).toEqual([
    ['s01', 0],
    ['S02', 0]
  ])
})

test('a teacher’s marks outlast a second hand-in, for the answers that are the same', async () => {
  const [first] = await submit({ first: text('S01', [[9], [], ['Heat']]) })
  const earlier = [{ ...first, marks: [1, null, 0.5] }]
  expect(withCollected(earlier, [first])).toEqual(earlier)
  const all = withCollected(earlier, await submit({ second: text('S01', [[9, 8], [], ['Heat']]) }))
  expect(mark(all).marked[0].marks.map(({ points }) => points)).toEqual([0, 0, 0.5])
})

test('too many hand-ins are refused before any is read', async () => {
  const files = Array(2001).fill({ name: 'a', size: 1, read: expect.unreachable })
  await expect(collect(files)).rejects.toThrow('limit of 2,000')
})
