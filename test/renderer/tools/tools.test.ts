import { beforeEach, describe, expect, test } from 'vitest'
import { deleteObjects } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { showFrame } from '../../../src/renderer/run/frames'
import { toWorld, zoomed } from '../../../src/renderer/state/view/camera'
import { currentExperiment, edit, replaceExperiment, undo } from '../../../src/renderer/state/document'
import { currentSelection } from '../../../src/renderer/state/selection'
import { currentCamera, viewStore } from '../../../src/renderer/state/view/view'
import { panning } from '../../../src/renderer/tools/drags'
import { cancelPress, pointerDown, pointerMove, pointerUp } from '../../../src/renderer/tools/pointing'
import { offerStore } from '../../../src/renderer/tools/selectTool'
import { chooseTool, toolStore } from '../../../src/renderer/tools/tool'
import { formatSetting } from '../../../src/renderer/ui/numbers/formatNumber'
import { parseNumber } from '../../../src/renderer/ui/numbers/parseNumber'
import { sample } from '../../experiment/edits/sample'
import { at, ball, drag, open, steps } from './hands'

beforeEach(() => open(starter, { snap: false }))

describe('Select', () => {
  test('a drag keeps its grip, is rounded, and is one undo step', () => {
    drag([
      [1.1, 0.95],
      [1.5, 1],
      [1.8337, 0.5521]
    ])
    expect([ball(0).position, steps()]).toEqual([[1.73, 0.5], ['move']])
    undo()
    expect(currentExperiment()).toBe(starter)
  })

  test('a shaky click selects and edits nothing', () => {
    drag([
      [3.1, 1.3],
      [3.11, 1.3]
    ])
    expect([currentExperiment(), [...currentSelection().balls]]).toEqual([starter, [1]])
  })

  test('a cancelled drag leaves no trace, wherever the pointer goes next', () => {
    pointerDown(at([1, 0.9]))
    pointerMove(at([2, 0.5]))
    expect(toolStore.getState().feedback.readout.text).toBe('x 2.00 m · y 0.50 m')
    cancelPress()
    pointerMove(at([2, 1.5]))
    pointerUp(at([2, 1.5]))
    expect(currentExperiment()).toBe(starter)
    expect(steps()).toEqual([])
  })

  test('a ball deleted while it is held ends the drag', () => {
    pointerDown(at([3, 1.3]))
    pointerMove(at([2, 1.5]))
    edit('delete', (e) => deleteObjects(e, currentSelection()))
    pointerMove(at([2, 0.5]))
    expect(currentExperiment().balls).toEqual([starter.balls[0]])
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
    expect([...currentSelection().balls]).toEqual([0, 1])
    drag([[1, 0.9]], true)
    expect([...currentSelection().balls]).toEqual([1])
  })

  test('later in the run, the outline can be dragged and the moving ball cannot', () => {
    showFrame({ time: 0.4, joined: [], balls: Float64Array.of(1.8, 0.9, 2, 0, 2.6, 1.2, -1, 0) })
    drag([
      [1.8, 0.9],
      [1.8, 0.4]
    ])
    expect(currentExperiment()).toBe(starter)
    expect(offerStore.getState().isOffered).toBe(true)
    drag([
      [1, 0.9],
      [1, 0.4]
    ])
    expect(ball(0).position).toEqual([1, 0.4])
  })

  test.each([1e-9, 1, 1e11])('at a scale of %s m, retyping a dragged value gives the same bits', (size) => {
    const arena = { width: 4 * size, height: 2 * size }
    replaceExperiment(sample([[size, size, 0.2 * size, [431, 0]]], { arena }))
    drag([
      [size, size],
      [1.23456 * size, 0.7654321 * size]
    ])
    const [x, y] = ball(0).position
    const reach = 431 * viewStore.getState().arrowTime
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
    chooseTool('ball')
    drag([
      [2.004, 0.498],
      [2.25, 0.75]
    ])
    expect(ball(2)).toEqual({ name: 'C', position: [2, 0.5], velocity: [1, 1], radius: 0.2 })
    expect([steps(), [...currentSelection().balls], toolStore.getState().tool]).toEqual([
      ['add ball'],
      [2],
      'select'
    ])
  })

  test('cancelling takes the ball away again', () => {
    chooseTool('ball')
    pointerDown(at([2, 0.5]))
    cancelPress()
    expect([currentExperiment(), currentSelection().balls.size]).toEqual([starter, 0])
  })
})

test('zooming and panning keep the point under the pointer', () => {
  const pointer = { x: 250, y: 50 }
  expect(toWorld(currentCamera(), pointer)).toEqual([1, 2])
  expect(toWorld(zoomed(currentCamera(), 8, pointer), pointer)).toEqual([1, 2])
  pointerDown(at([2, 0.3]), panning)
  pointerMove(at([2.5, 0.3]))
  expect(currentCamera().centre).toEqual([1.5, 1])
})
