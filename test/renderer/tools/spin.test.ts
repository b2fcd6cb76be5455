import { expect, it } from 'vitest'
import { only } from '../../../src/experiment/edits/objects'
import { starter } from '../../../src/experiment/starter'
import { sightOf } from '../../../src/renderer/run/sight'
import { toWorld } from '../../../src/renderer/state/view/camera'
import { handlesOf } from '../../../src/renderer/tools/handles'
import { objectAt } from '../../../src/renderer/tools/hit'
import { BALL, roughExperiment } from '../../experiment/recording/roughScenes'
import { workspace } from '../workspaces'
import { at, ball, drag, open, steps } from './hands'

function select(experiment = roughExperiment({ balls: [{ ...BALL, radius: 0.3 }] })) {
  open(experiment, { snap: false })
  workspace.selection.replace(only({ list: 'balls', index: 0 }))
}

const handle = () => handlesOf(sightOf(workspace)).find(({ kind }) => kind === 'spin')

/** Drags the handle round the ball by so many radians, and gives where it was let go. */
function turn(angle) {
  const [x, y] = toWorld(workspace.view.camera, handle().at).map((part) => part - 1)
  const points = Array.from({ length: 21 }, (_, i) => {
    const [cos, sin] = [Math.cos((angle * i) / 20), Math.sin((angle * i) / 20)]
    return [1 + x * cos - y * sin, 1 + x * sin + y * cos]
  })
  drag(points)
  return at(points.at(-1)).screen
}

it('has no spin handle where balls cannot turn', () => {
  select(starter)
  expect(handle()).toBeUndefined()
})

it.each([1, -4.5])(
  'keeps the handle under the pointer for a turn of %d radians, in one undo step',
  (angle) => {
    select()
    const { x, y } = turn(angle)
    expect(Math.sign(ball(0).spin)).toBe(Math.sign(angle))
    expect(Math.hypot(handle().at.x - x, handle().at.y - y)).toBeLessThan(1)
    expect(steps()).toEqual(['change spin'])
  }
)

it('takes the spin away when the handle is brought back', () => {
  select()
  turn(2)
  turn(-1.98)
  expect(ball(0).spin).toBeUndefined()
})

it('cannot point at a ball that has fallen in a pocket', () => {
  select()
  const frame = { time: 1, balls: Float64Array.of(3, 1, 0, 0) }
  const hit = (pocketed) => objectAt({ ...sightOf(workspace), frame: { ...frame, pocketed } }, at([3, 1]))
  expect(hit([])).toMatchObject({ index: 0 })
  expect(hit([{ ball: 0, time: 0.5 }])).toBeUndefined()
})
