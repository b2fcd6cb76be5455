import { STATE_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Experiment } from '../experiment'

/** OVITO takes velocities from `velo`, and ASE from `momenta` and `masses`. */
const PROPERTIES = 'species:S:1:pos:R:3:velo:R:3:momenta:R:3:masses:R:1:radius:R:1:kind:I:1:name:S:1'

/** ASE wants a chemical element, and this is its dummy. */
const SPECIES = 'X'

/** The balls at the simulation's time, as one frame of extended XYZ in SI units, in the plane z = 0. */
export function xyzFrame({ arena, balls }: Experiment, simulation: Simulation): string {
  const { mass, radius } = simulation.scene.balls
  const state = simulation.readBalls()
  const depth = 2 * radius.reduce((largest, each) => Math.max(largest, each), 0) || arena.height
  const header = [
    `Lattice="${arena.width} 0 0 0 ${arena.height} 0 0 0 ${depth}"`,
    `Origin="${arena.origin.join(' ')} ${-depth / 2}"`,
    `Properties=${PROPERTIES}`,
    `Time=${simulation.time}`,
    `pbc="${arena.boundary === 'periodic' ? 'T T F' : 'F F F'}"`
  ]
  const kinds = new Map<string | undefined, number>()
  const lines = balls.map(({ name, kind }, i) => {
    const [x, y, vx, vy] = state.subarray(i * STATE_SIZE, (i + 1) * STATE_SIZE)
    if (!kinds.has(kind)) kinds.set(kind, kinds.size + 1)
    // The format parts its columns at white space, and has no quoting that its readers share.
    const word = name.replace(/[\s\p{Cc}]/gu, '_')
    const motion = `${x} ${y} 0 ${vx} ${vy} 0 ${mass[i] * vx} ${mass[i] * vy} 0`
    return `${SPECIES} ${motion} ${mass[i]} ${radius[i]} ${kinds.get(kind)} ${word}\n`
  })
  return `${balls.length}\n${header.join(' ')}\n${lines.join('')}`
}
