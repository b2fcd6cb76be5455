import { setVelocity } from '../../src/experiment/edits/balls'
import { seededRandom } from '../../src/experiment/generators/random'
import { setTip } from '../../src/experiment/pool/cue'
import { poolTable } from '../../src/experiment/pool/table'

/** A break at 2 to 12 m/s, with any spin. The rack touches, or has gaps from a nanometre to 2 mm. */
export function breakExperiment(seed) {
  const random = seededRandom(seed)
  const signed = () => 2 * random() - 1
  const table = poolTable({ seed, looseness: [0, 1e-9, 1e-5, 2e-4, 2e-3][seed % 5] })
  const speed = 2 + 10 * random()
  const aimed = setVelocity(table, 0, [speed, seed % 7 === 0 ? 0 : 0.04 * speed * signed()])
  return setTip(aimed, 0, [0.35 * signed(), 0.35 * signed()])
}

/** Every ball must be still, and on the cloth or in the mouth of a pocket. */
export function faultsAtRest(simulation) {
  const { kinetic } = simulation.totals()
  const state = simulation.readBalls()
  const faults = kinetic === 0 ? [] : [`kinetic = ${kinetic}`]
  for (let at = 0; at < state.length; at += 4) {
    const [x, y] = state.subarray(at)
    const nearPocket = simulation.scene.pockets.some(
      ({ position }) => Math.hypot(x - position[0], y - position[1]) < 0.1
    )
    if (!(nearPocket || (x > 0 && x < 1.98 && Math.abs(y) < 0.495))) faults.push(`ball ${at / 4} escaped`)
  }
  return faults
}
