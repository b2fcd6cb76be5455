import { afterAll, beforeEach, expect, it } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { showFrame } from '../../../src/renderer/run/frames'
import { fitAll, followRun, isCloseUp, toggleCloseUp, usualView } from '../../../src/renderer/run/framing'
import { viewFrom } from '../../../src/renderer/run/reference'
import { runStore, updatePlayback } from '../../../src/renderer/run/runState'
import { beginGesture, endGesture, replaceExperiment } from '../../../src/renderer/state/document'
import { currentCamera, viewStore } from '../../../src/renderer/state/view/view'
import { collisionsOf, plainRun } from '../../experiment/recording/scenes'

const near = (value) => expect.closeTo(value, 9)
const scene = toScene(starter)
const [meeting, bounce] = collisionsOf(scene, 1)

function goTo(collision?) {
  showFrame(collision && { time: collision.time, joined: [], balls: plainRun(scene, collision.time).balls })
  updatePlayback({ atStart: !collision })
  runStore.setState({ collision })
}

afterAll(followRun())
beforeEach(() => {
  replaceExperiment(starter)
  goTo(meeting)
})

it('closes in on a collision, follows to the next, and goes back when there is none', () => {
  const before = viewStore.getState()
  toggleCloseUp()
  // A is at (31/15, 0.9) with radius 0.2, and B at (37/15, 1.2) with 0.3.
  expect(currentCamera().centre).toEqual([near(34.75 / 15), near(1.1)])
  expect(usualView()).toEqual(before)
  goTo(bounce)
  expect(currentCamera().centre[1]).toEqual(near(0.2))
  goTo()
  expect([isCloseUp(), viewStore.getState()]).toEqual([false, before])
})

it('finds the contact in a moving frame', () => {
  toggleCloseUp()
  viewFrom(1)
  expect(currentCamera().centre).toEqual([near(2.85), near(1.1)])
})

it.each([
  ['a close-up', toggleCloseUp],
  ['a view fitted to a moving frame', () => (viewFrom(0), fitAll())]
])('holds %s still under a drag that ends the run', (_, look) => {
  look()
  const close = currentCamera()
  beginGesture('move')
  goTo()
  expect(currentCamera()).toBe(close)
  endGesture()
  expect(currentCamera().centre).toEqual([2, 1])
})

it('is ended by Fit', () => {
  toggleCloseUp()
  fitAll()
  expect([isCloseUp(), currentCamera().centre]).toEqual([false, [2, 1]])
})

it('sizes no arrow by a hidden result', () => {
  replaceExperiment({ ...starter, view: { ...starter.view, hideResults: true } })
  const arrowTimes = [1, 9].map((speed) => {
    goTo({ ...meeting, balls: meeting.balls.map((ball) => ({ ...ball, after: [speed, 0] })) })
    toggleCloseUp()
    const { arrowTime } = viewStore.getState()
    goTo()
    return arrowTime
  })
  expect(arrowTimes[0]).toBe(arrowTimes[1])
})
