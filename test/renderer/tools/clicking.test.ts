import { afterEach, describe, expect, test } from 'vitest'
import { only } from '../../../src/experiment/edits/objects'
import { seededRandom } from '../../../src/experiment/generators/random'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { sightOf } from '../../../src/renderer/run/sight'
import { toWorld, visibleBox } from '../../../src/renderer/state/view/camera'
import { handlesOf, outlinedBalls } from '../../../src/renderer/tools/handles'
import { signpostsOf } from '../../../src/renderer/tools/signposts'
import { ball, drag, open } from './hands'
import { workspace } from '../workspaces'

const ARENA = { width: 4, height: 2 }
const ballAt = (x, y, velocity = [0, 0], radius = 0.2) => ({ position: [x, y], velocity, radius })

function openScene(keys) {
  open(readExperiment(JSON.stringify({ format: 'carom', version: 1, arena: ARENA, ...keys })), {
    snap: false
  })
}

/** Shows the balls at these places, a second into the run. */
const showAt = (...places) =>
  workspace.record.set({
    frame: { time: 1, joined: [], balls: Float64Array.from(places.flatMap((place) => [...place, 0, 0])) }
  })

const selected = () =>
  Object.entries(workspace.selection.state).flatMap(([list, indices]) =>
    [...indices].map((i) => `${list} ${i}`)
  )

const click = (place, shift = false) => (drag([place], shift), selected())
const selectBall = (index) => workspace.selection.replace(only({ list: 'balls', index }))

afterEach(() => workspace.tools.choose('select'))

describe('a click', () => {
  test('takes the ball that stands on another’s start, wherever that one’s handles are', () => {
    openScene({ physics: { track: true }, balls: [ballAt(1, 1, [1, 0]), ballAt(2, 1)] })
    showAt([2, 1], [3.2, 1])
    expect(click([2, 1])).toEqual(['balls 0'])
    // The handle beside B's start is at 2.32 m.
    showAt([2.3, 1], [3.2, 1])
    selectBall(1)
    expect(click([2.32, 1])).toEqual(['balls 0'])
  })

  test('takes a wall or a peg before an outline, and the outline where there is nothing else', () => {
    openScene({ balls: [ballAt(1, 1, [0, 1])], walls: [{ from: [1.21, 0], to: [1.21, 2] }] })
    showAt([1, 1.6])
    expect([click([1.195, 1]), click([1, 1])]).toEqual([['walls 0'], ['balls 0']])
  })

  test('takes what it is on before what it is near, and the smaller of two', () => {
    openScene({
      balls: [ballAt(1, 1), ballAt(3, 1, [0, 0], 0.5), ballAt(3.1, 1, [0, 0], 0.05)],
      pegs: [{ position: [0.7, 1], radius: 0.1 }]
    })
    expect([click([0.79, 1]), click([3.1, 1.04])]).toEqual([['pegs 0'], ['balls 2']])
  })

  test('takes the ball under another’s handle, which can still be dragged', () => {
    openScene({ balls: [ballAt(1, 1, [4, 0]), ballAt(2.1, 1)] })
    expect(click([2, 1])).toEqual(['balls 1'])
    drag([
      [2, 1],
      [1.5, 1]
    ])
    expect([selected(), ball(0).velocity]).toEqual([['balls 0'], [2, 0]])
  })

  test('on a handle with Shift adds its ball', () => {
    openScene({ balls: [ballAt(1, 1, [2, 0]), ballAt(3, 1)] })
    selectBall(1)
    expect(click([1.5, 1], true)).toEqual(['balls 1', 'balls 0'])
  })

  test.each(['walls', 'open', 'periodic'])('finds any ball where any frame shows it: %s', (boundary) => {
    const random = seededRandom(3)
    for (let trial = 0; trial < 40; trial++) {
      const starts = [0.5, 1.5, 2.5, 3.5].map((x) => [x, 0.7 + 0.6 * random()])
      const places = [3.4, 0.6, 1.4, 2.6].map((x) => [x + 0.2 * random(), 0.7 + 0.6 * random()])
      const balls = starts.map(([x, y]) => ballAt(x, y, [4 * random() - 2, 4 * random() - 2]))
      openScene({ arena: { ...ARENA, boundary }, balls })
      const rider = trial % 5
      workspace.reference.set({ reference: rider < 4 ? rider : 'lab' })
      showAt(...places)
      places.forEach((place, index) => {
        const [x, y] = place.map(
          (value, axis) => value - (rider < 4 ? places[rider][axis] - starts[rider][axis] : 0)
        )
        const seen = boundary === 'periodic' ? [(x + 4) % 4, (y + 2) % 2] : [x, y]
        if (Math.abs(seen[0] - 2) < 2) expect(click(seen)).toEqual([`balls ${index}`])
      })
    }
  })
})

test('a box takes the balls that are seen in it, and outlines only if there are none', () => {
  openScene({ balls: [ballAt(1, 1), ballAt(2, 1)] })
  showAt([2, 1], [3.2, 1])
  const boxAround = (x) => {
    drag([
      [x - 0.4, 0.4],
      [x + 0.4, 1.6]
    ])
    return selected()
  }
  expect([2, 3.2, 1].map(boxAround)).toEqual([['balls 0'], ['balls 1'], ['balls 0']])
})

describe('in a ball’s frame', () => {
  function ride() {
    openScene({ balls: [ballAt(1, 1, [1, 0]), ballAt(3, 1)], pegs: [{ position: [3, 1.7], radius: 0.1 }] })
    workspace.reference.set({ reference: 0 })
    showAt([2, 1], [3, 1])
  }

  test('a peg is clicked where it has slid to, and offers a rewind if it is pulled', () => {
    ride()
    expect([click([3, 1.7]), click([2, 1.7])]).toEqual([[], ['pegs 0']])
    drag([
      [2, 1.7],
      [2, 1.5]
    ])
    expect([workspace.tools.state.offersRewind, workspace.document.experiment.pegs[0].position]).toEqual([
      true,
      [3, 1.7]
    ])
  })

  test('an outline follows the pointer', () => {
    ride()
    drag([
      [3, 1],
      [3.2, 0.5]
    ])
    expect(ball(1).position).toEqual([3.2, 0.5])
  })

  test('the ruler measures between the balls as they are seen', () => {
    ride()
    workspace.tools.choose('measure')
    drag([
      [1, 1],
      [2, 1]
    ])
    expect(workspace.tools.state.measurement).toEqual({ from: [1, 1], to: [2, 1] })
    expect(workspace.tools.state.feedback.readout.text).toBe('x 3.00 m · y 1.00 m')
  })
})

test('among more than a few balls, only the selected leave an outline', () => {
  const xs = [0.5, 1, 1.5, 2, 2.5, 3]
  openScene({ balls: xs.map((x) => ballAt(x, 0.5)) })
  showAt(...xs.map((x) => [x, 1.5]))
  expect([outlinedBalls(sightOf(workspace)), click([1, 0.5])]).toEqual([[], []])
  selectBall(1)
  expect(outlinedBalls(sightOf(workspace))).toEqual([1])
})

test.each([
  [
    [-0.05, 0],
    [1.68, 1]
  ],
  [
    [0, 0.05],
    [2, 1.32]
  ],
  [
    [0.03, -0.04],
    [2.192, 0.744]
  ]
])('the handle of a ball that is as slow as %j stands ahead of it', (velocity, place) => {
  openScene({ balls: [ballAt(2, 1, velocity)] })
  const [{ at }] = handlesOf(sightOf(workspace))
  expect(toWorld(workspace.view.camera, at)).toEqual(place.map((value) => expect.closeTo(value, 9)))
})

describe('signposts', () => {
  const arena = { ...ARENA, boundary: 'open' }

  test('point to balls that have left the view, and a click on one brings them back', () => {
    openScene({ arena, balls: [ballAt(1, 1), ballAt(2, 1), ballAt(3, 1), ballAt(3.5, 1)] })
    showAt([-8, 1], [2, 1], [9, 1], [12, 1])
    const [right, left] = signpostsOf(sightOf(workspace))
    expect([left, right]).toMatchObject([
      { balls: [0], at: { x: expect.closeTo(14, 9), y: 250 }, distance: expect.closeTo(7.82, 9) },
      { balls: [2, 3], at: { x: expect.closeTo(886, 9), y: 250 } }
    ])
    drag([toWorld(workspace.view.camera, left.at)])
    const { min, max } = visibleBox(workspace.view.camera)
    expect([min[0] < -8.2, max[0] > 12.2, signpostsOf(sightOf(workspace))]).toEqual([true, true, []])
  })

  test('count a crowd', () => {
    const starts = Array.from({ length: 60 }, (_, i) => [0.05 * i, 1])
    openScene({ arena, balls: starts.map(([x, y]) => ballAt(x, y, [0, 0], 0.01)) })
    showAt(...starts.map(([x], i) => [x, i < 25 ? 9 : i < 35 ? -3 : 1]))
    expect(signpostsOf(sightOf(workspace)).map(({ count }) => count)).toEqual([10, 25])
  })
})
