import { expect, test } from 'vitest'
import {
  copyFor,
  forSharing,
  handOut,
  withGivensVeiled,
  withHandIn
} from '../../../src/experiment/assignment/copies'
import { dealtTo, editionOf, nameKey, valuesFor } from '../../../src/experiment/assignment/deal'
import { askingFor, withQuestion } from '../../../src/experiment/assignment/edits'
import { keyFor } from '../../../src/experiment/assignment/key'
import { tryRanges } from '../../../src/experiment/assignment/tryRanges'
import { renameBall } from '../../../src/experiment/edits/balls'
import { withOverrides } from '../../../src/experiment/override'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { sample } from './sample'

const range = (path, from, to, step) => ({ path, from, to, step })

test('a class gets every value of a range about as often, and two ranges do not go together', () => {
  const vary = [range('a', -0.1, 0.3, 0.1), range('b', -0.1, 0.3, 0.1)]
  const dealt = Array.from({ length: 5000 }, (_, i) => valuesFor(vary, `Student ${i}`))
  expect([...new Set(dealt.flat())].sort((a, b) => a - b)).toEqual([-0.1, 0, 0.1, 0.2, 0.3])
  const pairs = dealt.map(String)
  const counts = [...new Set(pairs)].map((pair) => pairs.filter((other) => other === pair).length)
  expect(counts).toHaveLength(25)
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(56)
})

test('letter case is ignored where capitals have no one small letter', () => {
  expect(['STRASSE', 'Straße', 'STRAẞE'].map(nameKey)).toEqual(Array(3).fill('strasse'))
  expect(nameKey('İKİ')).toBe(nameKey('iki'))
})

test('every life of an assignment saves and reopens whole', () => {
  const teachers = sample(
    {
      text: 'B is {balls.B.speedAfter}.',
      hidden: ['balls.A.mass'],
      free: ['physics.restitution'],
      questions: [
        { text: 'Which?', choices: ['a', 'b'], correct: 2, attempts: 1 },
        { text: 'Why?', afterRun: true, points: 0.5 }
      ]
    },
    { marking: [{ file: 'a', student: 'S01', answers: [[1, 2], ['"\n']], marks: [null, 0.5] }] }
  )
  for (const each of [teachers, handOut(teachers), copyFor(teachers, 'S01')])
    expect(readExperiment(writeExperiment(each))).toEqual(each)
})

test('what is shared has no marks, no notes, and no hidden value in its set-up', () => {
  const teachers = sample(
    { text: '', hidden: ['balls.A.mass', 'balls.B.speed'], vary: [range('balls.A.mass', 5, 9, 0.1)] },
    { notes: 'For me', marking: [{ file: 'a', student: 'S77' }], sheet: { columns: ['shareLost'] } }
  )
  expect(writeExperiment(forSharing(teachers))).not.toMatch(/S77|For me|shareLost/)
  const copy = copyFor(teachers, 'S01')
  expect(copy.balls).toMatchObject([{ mass: 1 }, { velocity: [0, 0] }])
  expect(withGivensVeiled(copy).balls).toMatchObject([{ mass: NaN }, { velocity: [NaN, NaN], mass: 4 }])
  expect(withHandIn(copy, { ...copy.handIn, opened: true }).balls).toEqual(dealtTo(teachers, 'S01').balls)
  expect(keyFor(copy, 'S01')).toEqual(keyFor(teachers, 'S01'))
})

test('the edition follows what the answers follow, and nothing else', () => {
  const edition = (assignment, ...changes) => editionOf(withOverrides(sample(assignment), changes))
  const asking = (more) => ({
    questions: [{ text: 'Other words', result: 'balls.A.velocityAfter.x', ...more }]
  })
  expect(
    edition(asking({ points: 5, tolerance: 0.1 }), ['balls.A.mass', 7], ['balls.B.color', '#000000'])
  ).toBe(edition({}))
  const others = [
    edition({}, ['balls.B.mass', 7]),
    edition({}, ['table', {}]),
    edition(asking({ result: 'energyLost' })),
    edition({ vary: [range('balls.A.mass', 1, 3, 0.2)] })
  ]
  expect(new Set([edition({}), ...others]).size).toBe(5)
})

test('quotes are in the units that the scene is shown in', () => {
  const { text } = keyFor(
    sample(
      { text: '{balls.B.velocity.x} at {balls.B.position.y}' },
      { view: { units: 'pixels' }, physics: {} }
    ),
    'S01'
  )
  expect(text).toBe('−200\u00a0px/s at −100\u00a0px')
})

test('a renamed ball is followed in ranges, results and quotes', () => {
  const questions = [{ text: '{balls.A.mass} {balls.B.mass}', result: 'end.balls.A.speed' }]
  const before = sample({ questions })
  const { experiment } = renameBall(before, 0, 'Cart no. 1')
  expect(experiment.assignment.questions[0].text).toBe('{balls.Cart no. 1.mass} {balls.B.mass}')
  const [was, now] = [before, experiment].map((each) => keyFor(each, 'S01').questions[0])
  expect([now.text, now.solved.value]).toEqual([was.text, was.solved.value])
})

test.each([
  ['balls.A.velocityAfter.y', 'Find the y part of A’s velocity after the collision.'],
  ['totalMomentumBefore.x', 'Find the x part of the total momentum before the collision.'],
  ['balls.B.kineticAfter', 'Find B’s kinetic energy after the collision.'],
  ['physics.restitution', 'Find the restitution.']
])('a question on %s starts with words', (result, text) => {
  expect(askingFor(sample({}, { physics: {} }), result).text).toBe(text)
})

test.each([
  [{ vary: [range('balls.A.radius', 0.2, 2, 0.9)] }, /A overlaps B.* 1 of the 3 .*“Radius, A” at 2 m/],
  [{ vary: [range('balls.B.velocity.x', -1, 2, 1)] }, /No collision.* 2 of the 4/],
  [{ vary: [range('balls.B.velocity.x', -1, 2, 1)], questions: [{ text: 'Why?' }] }, /never collide/],
  [{ vary: [range('balls.C.mass', 1, 2, 1)] }, /no "C"/],
  [{ vary: [range('balls.A.mass', 0, 2, 1)] }, /mass is 0/],
  [{ questions: [{ text: '{balls.A.masss}' }] }, /quotes \{balls.A.masss\}/],
  [{ text: '{balls.A.velocityAfter.x}' }, /gives an answer away/],
  [{ hidden: ['balls.A.radius'] }, /drawn to scale/],
  [{ questions: [] }, /no questions/]
])('trying the ranges finds the fault in %j', (assignment, fault) => {
  expect(tryRanges(sample(assignment)).faults.join()).toMatch(fault)
})

test('a variant with no answer is found, and so is a hidden mass that the size tells', () => {
  const balls = [1, 3].map((x) => ({
    position: [x, 1],
    velocity: [x === 1 ? 1 : 0, 0],
    radius: 0.2,
    mass: 2
  }))
  const stopsDead = sample(
    { questions: [{ text: '?', result: 'balls.A.directionAfter' }] },
    { physics: {}, balls }
  )
  expect(tryRanges(stopsDead)).toMatchObject({
    isWhole: true,
    faults: [expect.stringMatching(/no value.* 1 of the 21.* 2 kg/)]
  })
  const bySize = sample({ hidden: ['balls.B.mass'] }, { balls: balls.map(({ mass, ...ball }) => ball) })
  expect(tryRanges(bySize).faults.join()).toContain('follows the ball’s area')
})

test.each([
  [{ vary: [range('balls.A.mass', 3, 1, 1)] }, 'Range 1: to is 1'],
  [{ vary: [range('balls.A.mass', 1, 3, 0)] }, 'Range 1: step is 0'],
  [{ questions: [{ text: '', choices: ['a', 'b'], correct: 3 }] }, 'Question 1: correct'],
  [{ questions: [{ text: '' }, { text: '', tolerence: 1 }] }, 'Question 2 has the unknown key "tolerence"']
])('a file with %j is refused', (assignment, message) => {
  expect(() => sample(assignment)).toThrow(message)
})

test.each([
  ['balls.B.mass', {}, ['balls.B.mass']],
  ['balls.B.mass', { hidden: ['balls.B.mass'] }, ['balls.B.mass']],
  ['balls.B.speed', { free: ['balls.B.velocity.x'] }, []],
  ['balls.B.radius', {}, []],
  ['balls.B.velocityAfter.x', {}, []]
])('asking for %s, with %j, hides %j', (result, keys, hidden) => {
  const before = sample(keys)
  expect(withQuestion(before, askingFor(before, result)).assignment.hidden).toEqual(hidden)
})
