import { beforeEach, describe, expect, test } from 'vitest'
import { deleteObjects } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { toWorld, zoomed } from '../../../src/renderer/state/view/camera'
import { panning } from '../../../src/renderer/tools/drags'
import { pointerDown, pointerMove, pointerUp } from '../../../src/renderer/tools/pointing'
import { formatSetting } from '../../../src/renderer/numbers/formatNumber'
import { parseNumber } from '../../../src/renderer/numbers/parseNumber'
import { sample } from '../../experiment/edits/sample'
import { at, ball, drag, open, steps } from './hands'
import { openWorkspace, workspace } from '../workspaces'

beforeEach(() => open(starter, { snap: false }))

describe('Select', () => {
  test('a drag keeps its grip, is rounded, and is one undo step', () => {
    drag([
      [1.1, 0.95],
      [1.5, 1],
      [1.8337, 0.5521]
    ])
    expect([ball(0).position, steps()]).toEqual([[1.73, 0.5], ['move']])
    workspace.document.undo()
    expect(workspace.document.experiment).toBe(starter)
  })

  test('a shaky click selects and edits nothing', () => {
    drag([
      [3.1, 1.3],
      [3.11, 1.3]
    ])
    expect([workspace.document.experiment, [...workspace.selection.state.balls]]).toEqual([starter, [1]])
  })

  test('a cancelled drag leaves no trace, wherever the pointer goes next', () => {
    pointerDown(workspace, at([1, 0.9]))
    pointerMove(workspace, at([2, 0.5]))
    expect(workspace.tools.state.feedback.readout.text).toBe('x 2.00 m · y 0.50 m')
    workspace.tools.cancelPress()
    pointerMove(workspace, at([2, 1.5]))
    pointerUp(workspace, at([2, 1.5]))
    expect(workspace.document.experiment).toBe(starter)
    expect(steps()).toEqual([])
  })

  test('a ball deleted while it is held ends the drag', () => {
    pointerDown(workspace, at([3, 1.3]))
    pointerMove(workspace, at([2, 1.5]))
    workspace.document.edit('delete', (e) => deleteObjects(e, workspace.selection.state))
    pointerMove(workspace, at([2, 0.5]))
    expect(workspace.document.experiment.balls).toEqual([starter.balls[0]])
  })

  test('the arrow’s tip sets the velocity; Shift holds its angle, and the centre stops the ball', () => {
    drag([
      [1.5, 0.9],
      [1.252, 1.401]
    ])
    expect(ball(0).velocity).toEqual([1, 2])
    drag(
      [
        [1.25, 1.4],
        [1.02, 1.65]
      ],
      true
    )
    expect(ball(0).velocity).toEqual([0, 3])
    drag([
      [1, 1.65],
      [1.01, 0.92]
    ])
    expect(ball(0).velocity).toEqual([0, 0])
    drag([
      [1.32, 0.9],
      [0.5, 0.9]
    ])
    expect(ball(0).velocity).toEqual([-2, 0])
  })

  test('the square under a selected ball resizes it', () => {
    drag([[1, 0.9]])
    drag([
      [1, 0.68],
      [1, 0.531]
    ])
    expect(ball(0)).toMatchObject({ radius: 0.35, position: [1, 0.9], mass: 1 })
  })

  test('Shift adds by click or by box, and takes away by click', () => {
    drag([[1, 0.9]])
    drag(
      [
        [2.5, 0.5],
        [3.5, 1.8]
      ],
      true
    )
    expect([...workspace.selection.state.balls]).toEqual([0, 1])
    drag([[1, 0.9]], true)
    expect([...workspace.selection.state.balls]).toEqual([1])
  })

  test('later in the run, the outline can be dragged and the moving ball cannot', () => {
    workspace.record.set({
      frame: { time: 0.4, joined: [], balls: Float64Array.of(1.8, 0.9, 2, 0, 2.6, 1.2, -1, 0) }
    })
    drag([
      [1.8, 0.9],
      [1.8, 0.4]
    ])
    expect(workspace.document.experiment).toBe(starter)
    expect(workspace.tools.state.offersRewind).toBe(true)
    drag([
      [1, 0.9],
      [1, 0.4]
    ])
    expect(ball(0).position).toEqual([1, 0.4])
  })

  test.each([1e-9, 1, 1e11])('at a scale of %s m, retyping a dragged value gives the same bits', (size) => {
    const arena = { width: 4 * size, height: 2 * size }
    openWorkspace(sample([[size, size, 0.2 * size, [431, 0]]], { arena }))
    drag([
      [size, size],
      [1.23456 * size, 0.7654321 * size]
    ])
    const [x, y] = ball(0).position
    const reach = 431 * workspace.view.state.arrowTime
    drag([
      [x + reach, y],
      [x + 0.7123 * reach, y + 0.4567 * reach]
    ])
    expect(steps()).toEqual(['move', 'change velocity'])
    expect(x / size).toBeCloseTo(1.23, 6)
    for (const value of [x, y, ...ball(0).velocity])
      expect(parseNumber(formatSetting(value))).toEqual({ value })
  })
})

describe('Ball', () => {
  test('one drag places and aims a ball, selects it, and hands back to Select', () => {
    workspace.tools.choose('balls')
    drag([
      [2.004, 0.498],
      [2.25, 0.75]
    ])
    expect(ball(2)).toEqual({ id: 'C', name: 'C', position: [2, 0.5], velocity: [1, 1], radius: 0.2 })
    expect([steps(), [...workspace.selection.state.balls], workspace.tools.state.tool]).toEqual([
      ['add ball'],
      [2],
      'select'
    ])
  })

  test('cancelling takes the ball away again', () => {
    workspace.tools.choose('balls')
    pointerDown(workspace, at([2, 0.5]))
    workspace.tools.cancelPress()
    expect([workspace.document.experiment, workspace.selection.state.balls.size]).toEqual([starter, 0])
  })
})

test('zooming and panning keep the point under the pointer', () => {
  const pointer = { x: 250, y: 50 }
  expect(toWorld(workspace.view.camera, pointer)).toEqual([1, 2])
  expect(toWorld(zoomed(workspace.view.camera, 8, pointer), pointer)).toEqual([1, 2])
  pointerDown(workspace, at([2, 0.3]), panning)
  pointerMove(workspace, at([2.5, 0.3]))
  expect(workspace.view.camera.centre).toEqual([1.5, 1])
})
