import { STATE_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Experiment } from '../experiment'
import { ballAt } from '../setup/ball'
import { BALL_COLUMNS, ownColumns } from './ballColumns'

/** OVITO reads `velo` and `mass`, and ASE `momenta` and `masses`. */
const PROPERTIES = 'species:S:1:pos:R:3:velo:R:3:momenta:R:3:masses:R:1:radius:R:1:kind:I:1:name:S:1:mass:R:1'

/** ASE wants a chemical element, and this is its dummy. */
const SPECIES = 'X'

/** The format parts its columns at white space, and has no quoting that its readers share. */
const SPACES = /[\s\p{Cc}]/gu

/** The property that holds a ball's own value whole, where the standard ones do not. */
export const ownProperty = (key: string): string => `own_${key.toLowerCase()}`

/** Comes before the table's keys in the header, since the physics has some of the same. */
export const TABLE_PREFIX = 'table_'

/** Text as one word, encoded as in a web address. A hyphen stands for none. */
function toWord(value: string | number | undefined): string {
  if (value === undefined || value === '-') return value ? '%2D' : '-'
  return String(value).replace(/[\s%"'\\]/g, (character) => encodeURIComponent(character).replace("'", '%27'))
}

export function fromWord(word = '-'): string | undefined {
  if (word === '-') return
  const bytesOf = (codes: string) => Uint8Array.from(codes.split('%').slice(1), (code) => parseInt(code, 16))
  return word.replace(/(%[\da-f]{2})+/gi, (codes) => new TextDecoder().decode(bytesOf(codes)))
}

function settingText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'T' : 'F'
  return Array.isArray(value) ? `"${value.join(' ')}"` : String(value)
}

/** The balls at the simulation's time, as one frame of extended XYZ in SI units, in the plane z = 0. */
export function xyzFrame(experiment: Experiment, simulation: Simulation): string {
  const { arena, physics, stepped, balls } = experiment
  const { mass, radius } = simulation.scene.balls
  const [state, turning] = [simulation.readBalls(), simulation.readTurning()]
  const depth = 2 * radius.reduce((largest, each) => Math.max(largest, each), 0) || arena.height
  const own = [
    ...(balls.some(({ name }) => name.search(SPACES) >= 0) ? [BALL_COLUMNS.name] : []),
    ...ownColumns(experiment)
  ]
  const settings = { boundary: arena.boundary, ...physics, ...(physics.solver === 'stepped' && stepped) }
  const header = [
    `Lattice="${arena.width} 0 0 0 ${arena.height} 0 0 0 ${depth}"`,
    `Origin="${arena.origin.join(' ')} ${-depth / 2}"`,
    `Properties=${PROPERTIES}${own.map(({ key }) => `:${ownProperty(key)}:S:1`).join('')}`,
    `Time=${simulation.time}`,
    `pbc="${arena.boundary === 'periodic' ? 'T T F' : 'F F F'}"`,
    ...Object.entries(settings).map(([key, value]) => `${key}=${settingText(value)}`),
    ...Object.entries(experiment.table ?? {}).map(([key, value]) => `${TABLE_PREFIX}${key}=${value}`)
  ]
  const kinds = new Map<string | undefined, number>()
  const lines = balls.map((ball, i) => {
    const { name, kind } = ball
    const [x, y, vx, vy] = state.subarray(i * STATE_SIZE, (i + 1) * STATE_SIZE)
    if (!kinds.has(kind)) kinds.set(kind, kinds.size + 1)
    const labels = `${kinds.get(kind)} ${name.replace(SPACES, '_')}`
    const owned = own.map(({ read }) => ` ${toWord(read(ballAt(ball, state, i, turning), physics))}`).join('')
    const motion = `${x} ${y} 0 ${vx} ${vy} 0 ${mass[i] * vx} ${mass[i] * vy} 0`
    return `${SPECIES} ${motion} ${mass[i]} ${radius[i]} ${labels} ${mass[i]}${owned}\n`
  })
  return `${balls.length}\n${header.join(' ')}\n${lines.join('')}`
}
