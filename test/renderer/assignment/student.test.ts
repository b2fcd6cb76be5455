import { expect, test } from 'vitest'
import { copyFor, handOut, withHandIn } from '../../../src/experiment/assignment/copies'
import { dealtTo } from '../../../src/experiment/assignment/deal'
import { keyFor } from '../../../src/experiment/assignment/key'
import { renameBall } from '../../../src/experiment/edits/balls'
import { withOverrides } from '../../../src/experiment/override'
import { withSetup } from '../../../src/experiment/experiment'
import { withVariable } from '../../../src/experiment/sweep/variables'
import { Answering } from '../../../src/renderer/assignment/student/answering'
import { isEnabled } from '../../../src/renderer/commands/command'
import { allCommands } from '../../../src/renderer/commands/table'
import { sample, textbook } from '../../experiment/assignment/sample'
import { openWorkspace } from '../workspaces'

const teachers = sample({
  vary: [{ path: 'balls.A.mass', from: 5.01, to: 5.99, step: 0.02 }],
  hidden: ['balls.A.mass'],
  free: ['balls.B.speed'],
  questions: [
    { text: '?', result: 'balls.A.velocityAfter.x', attempts: 2 },
    { text: 'Why?', afterRun: true }
  ]
})
const key = keyFor(teachers, 'S01')
const { mass } = dealtTo(teachers, 'S01').balls[0]

function open(experiment, kept = new Map()) {
  const workspace = openWorkspace(experiment, { lacks() {} })
  const settings = { getItem: (name) => kept.get(name), setItem: (name, text) => kept.set(name, text) }
  return { ...workspace, workspace, answering: new Answering(workspace.document, settings) }
}
const setting = (path, value) => (experiment) => withSetup(experiment, withVariable(experiment, path, value))

test('until the student has answered, there is no run, no Reveal, and no hidden value to be had', () => {
  const { workspace, document, concealment, results, playback, answering } = open(handOut(teachers))
  answering.begin(' S01 ')
  concealment.reveal()
  concealment.hide(false)
  expect(results.state).toMatchObject({ concealed: true, experiment: { balls: [{ mass: NaN }, {}] } })
  expect(JSON.stringify([document.state, results.state])).not.toContain(String(mass))
  expect(() => results.toRunAgain()).toThrow()
  const ofResults = allCommands.filter(({ id }) =>
    /^(play|nextCollision|step|reveal|keep|export\.(?!report|picture|page|link))/.test(id)
  )
  expect(ofResults.length).toBeGreaterThan(10)
  expect(ofResults.filter((command) => isEnabled(workspace, command))).toEqual([])
  expect(playback.state.obstacle).toContain('once you have answered')

  answering.answer(0, textbook(teachers, 'S01'), key)
  expect(results.state).toMatchObject({ concealed: false, experiment: { balls: [{ mass }, {}] } })
})

test('only what is free can be changed, by an edit or a gesture', () => {
  const { document, notices } = open(copyFor(teachers, 'S01'))
  const refused = [
    setting('balls.B.mass', 2),
    setting('balls.B.velocity.x', 2),
    setting('physics.restitution', 1),
    (e) => ({ ...e, view: { ...e.view, units: 'pixels' } }),
    (e) => renameBall(e, 0, 'C'),
    (e) => ({ ...e, balls: e.balls.slice(1) }),
    (e) => withOverrides(e, [['handIn.opened', true]]),
    ({ assignment, handIn, ...rest }) => rest,
    (e) => ({ ...e, sheet: { columns: [] } })
  ]
  for (const change of refused)
    expect(document.commit('', change, { isWithinLimits: true })).toMatch(/lock|first/)
  document.beginGesture('drag')
  document.updateGesture(setting('balls.A.position.x', 0.5))
  document.endGesture()
  expect(document.isEdited).toBe(false)
  expect(notices.state.notices[0].message).toBe('This assignment locks the set-up, but for “Speed, B”.')

  expect(document.commit('', setting('balls.B.speed', 0))).toBeUndefined()
  expect(document.commit('', (e) => withHandIn(e, e.handIn))).toBeUndefined()
  expect(document.experiment.balls[1].velocity).toEqual([-2, 0])
})

test('attempts outlast Undo, and a hand-out that is opened afresh', () => {
  const kept = new Map()
  const first = open(copyFor(teachers, 'S01'), kept)
  first.document.edit('', setting('balls.B.speed', 3))
  first.answering.answer(0, 7, key)
  first.document.undo()
  expect(first.document.experiment).toMatchObject({
    balls: [{}, { velocity: [-2, 0] }],
    handIn: { answers: [[7], []] }
  })
  expect(first.document.isEdited).toBe(true)

  const { document, answering } = open(handOut(teachers), kept)
  answering.begin('s01')
  for (const answer of [8, 9]) answering.answer(0, answer, key)
  for (const words of ['H', 'Heat']) answering.answer(1, words, key)
  document.undo()
  expect(document.experiment.handIn).toEqual({ student: 's01', answers: [[7, 8], ['Heat']], opened: true })
  expect(JSON.stringify([...kept])).not.toMatch(/s01/i)
})
