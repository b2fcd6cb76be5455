import { beforeEach, expect, it } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { toScene } from '../../../src/experiment/toScene'
import { collisionsOf, plainRun } from '../../experiment/recording/scenes'
import { openWorkspace, workspace } from '../workspaces'

const near = (value) => expect.closeTo(value, 9)
const scene = toScene(starter)
const [meeting, bounce] = collisionsOf(scene, 1)

async function goTo(collision?) {
  const frame = collision && {
    time: collision.time,
    joined: [],
    balls: plainRun(scene, collision.time).balls
  }
  workspace.record.set({ frame, collision })
}

beforeEach(() => {
  openWorkspace(starter)
  return goTo(meeting)
})

it('closes in on a collision, follows to the next, and goes back when there is none', async () => {
  const before = workspace.view.state
  workspace.framing.toggleCloseUp()
  // A is at (31/15, 0.9) with radius 0.2, and B at (37/15, 1.2) with 0.3.
  expect(workspace.view.camera.centre).toEqual([near(34.75 / 15), near(1.1)])
  expect(workspace.framing.usualView).toEqual(before)
  await goTo(bounce)
  expect(workspace.view.camera.centre[1]).toEqual(near(0.2))
  await goTo()
  expect([workspace.framing.isCloseUp, workspace.view.state]).toEqual([false, before])
})

it('finds the contact in a moving frame', async () => {
  workspace.framing.toggleCloseUp()
  await workspace.reference.set({ reference: 1 })
  expect(workspace.view.camera.centre).toEqual([near(2.85), near(1.1)])
})

it.each([
  ['a close-up', () => workspace.framing.toggleCloseUp()],
  [
    'a view fitted to a moving frame',
    () => (workspace.reference.set({ reference: 0 }), workspace.framing.fitAll())
  ]
])('holds %s still under a drag that ends the run', async (_, look) => {
  look()
  const close = workspace.view.camera
  workspace.document.beginGesture('move')
  await goTo()
  expect(workspace.view.camera).toBe(close)
  await workspace.document.endGesture()
  expect(workspace.view.camera.centre).toEqual([2, 1])
})

it('is ended by Fit', async () => {
  workspace.framing.toggleCloseUp()
  workspace.framing.fitAll()
  expect([workspace.framing.isCloseUp, workspace.view.camera.centre]).toEqual([false, [2, 1]])
})

it('sizes no arrow by a hidden result', async () => {
  openWorkspace({ ...starter, view: { ...starter.view, hideResults: true } })
  const arrowTimes = []
  for (const speed of [1, 9]) {
    await goTo({ ...meeting, balls: meeting.balls.map((ball) => ({ ...ball, after: [speed, 0] })) })
    workspace.framing.toggleCloseUp()
    arrowTimes.push(workspace.view.state.arrowTime)
    await goTo()
  }
  expect(arrowTimes[0]).toBe(arrowTimes[1])
})
