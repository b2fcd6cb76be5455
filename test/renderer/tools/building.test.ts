import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { everything, only } from '../../../src/experiment/edits/objects'
import { excerpt, paste } from '../../../src/experiment/edits/paste'
import { overlapping } from '../../../src/experiment/edits/room/makeRoom'
import { starter } from '../../../src/experiment/starter'
import { selectNext, takeNextGrip } from '../../../src/renderer/tools/keys'
import { pointerDown, pointerMove } from '../../../src/renderer/tools/pointing'
import { sample, worstOverlap } from '../../experiment/edits/sample'
import { at, ball, drag, open, press, steps } from './hands'
import { workspace } from '../workspaces'

beforeEach(() => open(starter, { snap: true }))

describe('Snap', () => {
  const dropA = (to) => (drag([[1, 0.9], to]), ball(0).position)

  test('takes a grid line that is near, and leaves one that is not', () => {
    expect(dropA([1.513, 0.447])).toEqual([1.5, 0.45])
  })

  test('lines a ball up with another, and shows the line', () => {
    open(
      sample([
        [1, 0.9, 0.2],
        [3, 1.2345, 0.3]
      ]),
      { snap: true }
    )
    pointerDown(workspace, at([1, 0.9]))
    pointerMove(workspace, at([1.75, 1.21]))
    expect(workspace.tools.state.feedback.guides.lines).toEqual([{ from: [3, 1.2345], to: [1.75, 1.2345] }])
    expect(ball(0).position).toEqual([1.75, 1.2345])
  })

  test('closes a small gap, in line or not', () => {
    expect(dropA([2.475, 1.21])).toEqual([2.5, 1.2])
    open(starter, { snap: true })
    expect(dropA([2.584, 1.512])).toEqual([2.6, 1.5])
  })

  test('leaves any ball that it brings to touching able to run', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true })
    fc.assert(
      fc.property(share, share, share, (turn, gap, size) => {
        const [radius, angle] = [0.05 + size / 4, 2 * Math.PI * turn]
        open(
          sample([
            [0.5, 0.5, 0.1 * Math.E],
            [Math.E, 1, radius]
          ]),
          { snap: true }
        )
        const reach = radius + 0.1 * Math.E + 0.06 * (gap - 0.5)
        drag([
          [0.5, 0.5],
          [Math.E + reach * Math.cos(angle), 1 + reach * Math.sin(angle)]
        ])
        const [x, y] = ball(0).position
        expect(Math.hypot(x - Math.E, y - 1)).toBeCloseTo(radius + 0.1 * Math.E, 12)
        expect(overlapping(workspace.document.experiment)).toEqual([])
      }),
      { seed: 1, numRuns: 300 }
    )
  })
})

test('a wall is drawn in one step, held to 15° by Shift, and stretched by its end', () => {
  workspace.tools.choose('walls')
  drag(
    [
      [0.51, 0.2],
      [1, 0.3],
      [1.375, 0.69]
    ],
    true
  )
  expect(workspace.document.experiment.walls).toMatchObject([
    { from: [0.5, 0.2], to: [expect.closeTo(0.5 + Math.sqrt(0.75), 12), 0.7] }
  ])
  workspace.tools.choose('select')
  drag([
    [0.5, 0.2],
    [-1, 0.31]
  ])
  expect([workspace.document.experiment.walls[0].from, steps()]).toEqual([
    [0, 0.3],
    ['add wall', 'move wall end']
  ])
})

test('a peg is placed and sized in one step, and a ball gives way to it', () => {
  workspace.tools.choose('pegs')
  drag([
    [1.5, 0.9],
    [1.9, 0.9]
  ])
  expect(workspace.document.experiment.pegs).toMatchObject([{ position: [1.5, 0.9], radius: 0.4 }])
  expect([ball(0).position, steps()]).toEqual([[0.9, 0.9], ['add peg']])
})

test('the ruler snaps to centres, and edits nothing', () => {
  workspace.tools.choose('measure')
  drag([
    [1.02, 0.91],
    [2.98, 1.22]
  ])
  expect([workspace.tools.state.measurement, steps()]).toEqual([{ from: [1, 0.9], to: [3, 1.2] }, []])
})

test('a drag over nothing selects what it boxes', () => {
  drag([
    [2.5, 0.5],
    [3.5, 1.8]
  ])
  expect([...workspace.selection.state.balls]).toEqual([1])
})

describe('the keys', () => {
  test('move, aim and resize a ball, with one undo step for each', () => {
    selectNext(workspace, 1)
    press('Right Right Shift+Down Alt+Up')
    takeNextGrip(workspace)
    press('Shift+Up Left')
    takeNextGrip(workspace)
    press('Shift+Up')
    expect(ball(0)).toMatchObject({ position: [1.2, 0.41], velocity: [1.9, 0.5], radius: 0.25 })
    expect(steps()).toEqual(['move', 'change velocity', 'resize'])
  })

  test('place a ball and draw a wall', () => {
    workspace.tools.choose('balls')
    press('Shift+Down Enter')
    workspace.tools.choose('walls')
    press('Shift+Up Shift+Up Enter Shift+Left Up Enter')
    expect([ball(2).position, workspace.document.experiment.walls]).toMatchObject([
      [2, 0.5],
      [{ from: [2, 1.5], to: [1.5, 1.6] }]
    ])
  })
})

describe('Paste', () => {
  const first = only({ list: 'balls', index: 0 })

  test('puts a copy beside its original, under a new name', () => {
    const { experiment } = paste(starter, excerpt(starter, first))
    expect(experiment.balls).toEqual([
      ...starter.balls,
      { ...starter.balls[0], id: 'C', name: 'C', position: [1.48, 0.9] }
    ])
  })

  test('keeps places, masses, groups and bursts in another experiment', () => {
    const links = { joined: [['A', 'B']], bursts: [{ time: 1, balls: ['A', 'B'], energy: 2 }] }
    const source = sample(
      [
        [1, 1, 0.5],
        [2, 1, 0.5]
      ],
      links
    )
    const host = sample([[3.5, 1, 0.1]], { physics: { density: 1 } })
    const { experiment } = paste(host, excerpt(source, everything(source)))
    expect(experiment.balls[1]).toMatchObject({
      name: 'C',
      position: [1, 1],
      mass: expect.closeTo(2.5 * Math.PI, 12)
    })
    expect(experiment).toMatchObject({ joined: [['C', 'B']], bursts: [{ balls: ['C', 'B'] }] })
  })

  test('makes room where there is no gap, and refuses where there is no room', () => {
    const pair = sample([
      [1.25, 1, 0.6],
      [2.75, 1, 0.6]
    ])
    expect(worstOverlap(paste(pair, excerpt(pair, first)).experiment)).toBeLessThan(1e-9)
    expect(paste(pair, sample([[2, 1, 1.5]]))).toHaveProperty('refusal')
  })
})
