// The scenes that the benchmarks and the tests share. The same arguments always give the same scene.
import { DEFAULT_PHYSICS, EMPTY_EXPERIMENT } from '../src/experiment/defaults'
import type { Arena, Ball, Experiment, Peg, Physics, Wall } from '../src/experiment/experiment'
import { seededRandom, shuffled } from '../src/experiment/generators/random'
import { thermal } from '../src/experiment/generators/velocities'
import { nthName } from '../src/experiment/names'
import { add, magnitude, subtract, type Vector } from '../src/physics/vector'
import { withIds, type New } from '../src/experiment/setup/ids'

const RADIUS = 0.5
const FALLING: Partial<Physics> = { gravity: [0, -9.81], restitution: 0.5, wallRestitution: 0.5 }

export interface GasOptions {
  /** The share of the arena that the balls cover, up to about 0.8. */
  readonly areaFraction?: number
  readonly boundary?: Arena['boundary']
  readonly restitution?: number
  readonly seed?: number
}

/**
 * Equal discs of radius 0.5 m and mass 1 kg in a square, at kT = 1 J and with no total momentum. They
 * start on sites of a triangular lattice, so let a few seconds pass before measuring an equilibrium.
 */
export function gas(count: number, options: GasOptions = {}): Experiment {
  const { areaFraction = 0.3, boundary = 'walls', restitution = 1, seed = 1 } = options
  const random = seededRandom(seed)
  const side = Math.sqrt((count * Math.PI * RADIUS ** 2) / areaFraction)
  const velocities = thermal(Array(count).fill(1), 1, random)
  const balls = sites(count, side, random).map((position, i) => ({ position, velocity: velocities[i] }))
  return assemble(`Gas of ${count} balls`, [side, side], balls, { restitution }, { boundary })
}

export const periodicGas = (count: number, options?: GasOptions): Experiment =>
  gas(count, { ...options, boundary: 'periodic' })

export const diluteGas = (count: number): Experiment => gas(count, { areaFraction: 0.05 })
export const denseGas = (count: number): Experiment => gas(count, { areaFraction: 0.7 })

/** Clusters form, and collapse into lasting contact. */
export const coolingGas = (count = 1000): Experiment => gas(count, { restitution: 0.3 })

/** The gas with a free piston across its middle, in place of the balls there, and a thermal wall along its left side. */
export function gasWithPiston(count: number): Experiment {
  const plain = gas(count)
  const { width, height } = plain.arena
  const walls: New<Wall>[] = [
    { from: [width / 2, height], to: [width / 2, 0], mass: 100 },
    { from: [0, height], to: [0, 0], temperature: 1 }
  ]
  const balls = plain.balls.filter(({ position: [x] }) => Math.abs(x - width / 2) > RADIUS)
  return { ...plain, title: 'Gas with a piston', balls, walls: withIds(walls) }
}

/** The gas with a ball 40 times wider, and as dense, in place of those at its middle. Needs over 1,000. */
export function gasWithGiant(count: number): Experiment {
  const plain = gas(count)
  const radius = 40 * RADIUS
  const position: Vector = [plain.arena.width / 2, plain.arena.height / 2]
  const clear = plain.balls.filter((ball) => magnitude(subtract(ball.position, position)) > radius + RADIUS)
  const giant: Ball = {
    id: 'Giant ball',
    name: 'Giant ball',
    position,
    velocity: [0, 0],
    radius,
    mass: 40 ** 2
  }
  return { ...plain, title: 'Gas with a giant', balls: [...clear, giant] }
}

/**
 * A square lattice whose columns move in turn left and right. Every number is exact in binary, so all
 * the balls collide at the same instants, once a second from 0.5 s, for ever.
 */
export function lattice(count: number): Experiment {
  const columns = 2 * Math.round(Math.sqrt(count) / 2)
  const balls = Array.from({ length: count }, (_, i): Start => {
    const column = i % columns
    return { position: [1 + 2 * column, 1 + 2 * Math.floor(i / columns)], velocity: [column % 2 ? -1 : 1, 0] }
  })
  return assemble('Lattice', [2 * columns, 2 * Math.ceil(count / columns)], balls, {})
}

/** Balls 10 cm across that drop into a box at restitution 0.5 and settle. */
export function pile(count = 200, seed = 1): Experiment {
  const columns = Math.ceil(Math.sqrt(count))
  const balls = looseRows(count, columns, 0.05, [0, 0.2], seed)
  const size: Vector = [columns * 0.125, columns * 0.125 + 0.5]
  return assemble('Pile', size, balls, FALLING)
}

/** The pile, of discs that rub and turn. */
export function roughPile(count: number): Experiment {
  const smooth = pile(count)
  return {
    ...smooth,
    physics: { ...smooth.physics, friction: 0.5, wallFriction: 0.5, spin: true, inertia: 0.5 }
  }
}

/** Balls 10 cm across, 14 to a row and almost touching, of which three in ten are a thousand times heavier. */
export function mixedPile(count = 250, seed = 1): Experiment {
  const random = seededRandom(seed)
  const balls = Array.from({ length: count }, (_, i): Start => ({
    position: [0.057 + 0.1143 * (i % 14) + 0.004 * (random() - 0.5), 0.066 + 0.11 * Math.floor(i / 14)],
    radius: 0.05,
    mass: random() < 0.3 ? 1000 : 1
  }))
  return assemble('Mixed pile', [1.6, 0.012 * count], balls, FALLING)
}

/** Balls 10 cm across in a triangular lattice, a hair apart, so that all of them are one heap within moments. */
export function packedPile(count: number, seed = 1): Experiment {
  const random = seededRandom(seed)
  const [columns, pitch] = [Math.ceil(2 * Math.sqrt(count)), 0.1004]
  const balls = Array.from({ length: count }, (_, i): Start => {
    const row = Math.floor(i / columns)
    const x = ((i % columns) + 0.5 + (row % 2) / 2) * pitch + 0.0002 * (random() - 0.5)
    return { position: [x, (0.5 + (row * Math.sqrt(3)) / 2) * pitch], radius: 0.05 }
  })
  return assemble(
    'Packed pile',
    [(columns + 0.5) * pitch, Math.ceil(count / columns + 2) * pitch],
    balls,
    FALLING
  )
}

/** Balls 4 cm across that pour through a funnel and twelve rows of pegs into bins, at restitution 0.5. */
export function galtonBoard(count = 500, seed = 1): Experiment {
  const [width, pitch, columns] = [3, 0.15, 40]
  const pegs: Peg[] = []
  for (let row = 0; row < 12; row++) {
    for (let column = 1; column < 20 - (row % 2); column++) {
      pegs.push({ position: [(column + (row % 2) / 2) * pitch, 2.8 - row * 0.13], radius: 0.02 })
    }
  }
  const funnel: Wall[] = [
    { from: [0, 4], to: [1.38, 3] },
    { from: [width, 4], to: [1.62, 3] }
  ]
  const bins = Array.from({ length: 19 }, (_, i): Wall => {
    const x = (i + 1) * pitch
    return { from: [x, 0], to: [x, 1.2] }
  })
  const balls = looseRows(count, columns, 0.02, [0.5, 4], seed)
  const size: Vector = [width, 4.2 + Math.ceil(count / columns) * 0.05]
  return {
    ...assemble('Galton board', size, balls, FALLING),
    walls: withIds([...funnel, ...bins]),
    pegs: withIds(pegs)
  }
}

/** Parallel walls at 45° that cross the arena from bottom to top, with a moving ball somewhere beside each. */
export const longWalls = (count: number): Experiment => slantedWalls(count, true)
/** The same balls, with only the few metres of each wall that are nearest to its ball. */
export const shortWalls = (count: number): Experiment => slantedWalls(count, false)

function slantedWalls(count: number, long: boolean): Experiment {
  const random = seededRandom(1)
  const heights = Array.from({ length: count }, () => 1 + (2 * count - 2) * random())
  const velocities = thermal(Array(count).fill(1), 1, random)
  const balls = heights.map((y, i): Start => ({ position: [2 * i + 1 + y, y], velocity: velocities[i] }))
  const walls = heights.map((y, i): New<Wall> => {
    const [low, high] = long ? [0, 2 * count] : [y - 1, y + 1]
    return { from: [2 * i + low, low], to: [2 * i + high, high] }
  })
  return { ...assemble('Slanted walls', [4 * count, 2 * count], balls, {}), walls: withIds(walls) }
}

type Start = Pick<Ball, 'position'> & Partial<Ball>

function assemble(
  title: string,
  [width, height]: Vector,
  balls: Start[],
  physics: Partial<Physics>,
  arena: Partial<Arena> = {}
): Experiment {
  return {
    ...EMPTY_EXPERIMENT,
    title,
    arena: { width, height, origin: [0, 0], boundary: 'walls', ...arena },
    physics: { ...DEFAULT_PHYSICS, ...physics },
    balls: balls.map((ball, i) => ({
      id: nthName(i),
      name: nthName(i),
      velocity: [0, 0],
      radius: RADIUS,
      mass: 1,
      ...ball
    }))
  }
}

/** Sites of a triangular lattice that fills the square, row by row, with the spare ones left out at random. */
function sites(count: number, side: number, random: () => number): Vector[] {
  const columns = Math.ceil(Math.sqrt((count * Math.sqrt(3)) / 2))
  const rows = Math.ceil(count / columns)
  const dx = side / (columns + 0.5)
  const dy = (side - dx) / Math.max(1, rows - 1)
  if (Math.min(dx, Math.hypot(dx / 2, dy)) < 2 * RADIUS)
    throw new Error(`${count} balls do not fit so densely.`)
  return shuffled([...Array(columns * rows).keys()], random)
    .slice(0, count)
    .sort((a, b) => a - b)
    .map((site) => {
      const row = Math.floor(site / columns)
      return [((site % columns) + 0.5 + (row % 2) / 2) * dx, dx / 2 + row * dy]
    })
}

/** Resting balls on a grid 2.5 radii apart, each nudged so that none lands squarely on another. */
function looseRows(count: number, columns: number, radius: number, corner: Vector, seed: number): Start[] {
  const random = seededRandom(seed)
  const place = (cell: number) => (2.5 * (cell + 0.5) + 0.4 * (random() - 0.5)) * radius
  return Array.from({ length: count }, (_, i) => ({
    position: add(corner, [place(i % columns), place(Math.floor(i / columns))]),
    radius,
    mass: DEFAULT_PHYSICS.density * Math.PI * radius ** 2
  }))
}
