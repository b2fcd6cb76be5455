import { describe, expect, test } from 'vitest'
import { toScene } from '../../src/experiment/toScene'
import { actingExperiment } from './actingExperiment'
import { audit, faultsIn } from './audit'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'
import { roughExperiment } from './roughExperiment'
import { ball, difference, lettered, run } from './sketch'

const SCENES = {
  'a row closes its gaps under a heavy load': [randomExperiment(999), 2],
  'a group starts in a wedge': [gridExperiment(4039), 0.1],
  'a group astride a wall is hit': [gridExperiment(6267), 0.6],
  'an elastic ball rattles in a heap': [randomExperiment(39160), 1.7],
  'a wedge in a heap is turned back': [gridExperiment(55966), 0.85],
  'a group rattles astride a wall': [gridExperiment(44791), 0.4],
  'a ball is knocked into a wedge again and again': [gridExperiment(68875), 1.8],
  'a turning group hops along a wall': [gridExperiment(103439), 0.23],
  'a lasting contact presses a light ball on to a heavy one': [randomExperiment(88140), 0.68],
  'a light ball taps a heavy one on an elastic floor': [randomExperiment(99397), 0.4],
  'impacts cut thousands of steps short': [randomExperiment(128046), 2],
  'friction wedges a light ball under a heavy one': [roughExperiment(27), 0.7],
  'a driven wall nips rough balls': [actingExperiment(1717), 1.5],
  'a nip ends the run in a very short step': [actingExperiment(830), 1.5],
  'a nip outlasts several short steps': [actingExperiment(5483), 0.4],
  'a driven wall rubs a ball into a corner that locks': [actingExperiment(4437), 1]
}

test.each(Object.keys(SCENES))(
  'solver error stays under a thousandth of peak kinetic energy where %s',
  (name) => {
    const [experiment, until] = SCENES[name]
    const result = audit(toScene(experiment), until)
    expect(faultsIn(result)).toEqual([])
    expect(result.solverError).toBeLessThan(0.001 * result.peakKinetic)
  }
)

describe('a pair that is joined across a wall cannot turn, and slides on with its momentum', () => {
  test.each([0, 0.5, 1])('at restitution %d', (wallRestitution) => {
    const scene = lettered({
      physics: { wallRestitution },
      balls: [ball(3, 5.5, 3, 0), ball(3, 4.5, -1, 0)],
      joined: [['A', 'B']],
      walls: [{ from: [1, 5], to: [9, 5] }]
    })
    const { balls, totals, simulation } = run(scene, 1)
    const expected = [
      [4, 5.5, 1, 0],
      [4, 4.5, 1, 0]
    ]
    expect(difference(balls, expected)).toBeLessThan(1e-6)
    // Each ball had 2 m/s about the centre of mass.
    expect(totals.dissipated).toBeCloseTo(4, 6)
    expect(Math.abs(totals.solverError)).toBeLessThan(1e-6)
    expect(simulation.jam?.balls).toEqual(wallRestitution === 1 ? [0, 1] : undefined)
  })
})
