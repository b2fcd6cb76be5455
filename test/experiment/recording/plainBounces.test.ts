import { expect, test } from 'vitest'
import { gas, lattice } from '../../../bench/scenes'
import { finish } from '../../../src/experiment/recording/cursor'
import { readPage } from '../../../src/experiment/recording/log/logPage'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'
import { record } from './scenes'

const SCENES = {
  'a gas': gas(60),
  'a gas whose last stretch has less than a page': gas(40, { areaFraction: 0.01 }),
  'a lattice': lattice(64)
}

function allOf(recording) {
  const { log, scene } = recording
  const pages = [undefined, 3].flatMap((ball) =>
    ['first', 'latest'].map((turn) => finish(readPage(log, { ball, turn })))
  )
  const counts = Array.from({ length: scene.balls.count }, (_, ball) => log.countOf(ball))
  return { pages, counts, marks: log.marks, series: recording.series(), present: recording.present() }
}

test.each(Object.entries(SCENES))(
  '%s is recorded alike, whether or not each bounce is watched',
  (_, setup) => {
    const [brief, full] = [record(toScene(setup)), record(toScene(setup))]
    let watched = 0
    finish(brief.seek(40))
    finish(full.seek(40, () => void watched++))
    expect(brief.log.count).toBe(watched)
    expect(allOf(brief)).toEqual(allOf(full))
  }
)

test('each collision is told once, and only an elastic bounce between balls is told briefly', () => {
  for (const restitution of [1, 0.9]) {
    const simulation = createSimulation(toScene(gas(60, { restitution })))
    const [numbers, brief] = [[], []]
    simulation.advance(5, {
      onCollision: ({ number }) => void numbers.push(number),
      onPlainBounce: (_a, _b, number) => void (numbers.push(number), brief.push(number))
    })
    const { balls, fixed } = simulation.collisions
    expect(numbers).toEqual(Array.from({ length: balls + fixed }, (_, k) => k + 1))
    expect(brief.length).toBe(restitution === 1 ? balls : 0)
  }
})
