import type { Physics, Setup } from '../experiment'
import { onceEach } from '../onceEach'

/** The lists whose objects have surfaces. */
export const SURFACES = ['balls', 'walls', 'pegs'] as const

type Surfaces = readonly { readonly friction?: number }[]

/** A crowd is asked about at every frame, and its list changes only with an edit. */
const mostOwn = onceEach((surfaces: Surfaces) =>
  surfaces.reduce((most, { friction = 0 }) => Math.max(most, friction), 0)
)

/** Whether any surface is rough. A table's own friction does not count. */
export const hasFriction = (setup: Setup): boolean =>
  setup.physics.friction > 0 ||
  setup.physics.wallFriction > 0 ||
  SURFACES.some((list) => mostOwn(setup[list]) > 0)

const fixedIn = ({ arena, walls, pegs }: Setup): Surfaces => [
  ...(arena.boundary === 'walls' ? [{}] : []),
  ...walls,
  ...pegs
]

/** Why an object's own friction has no effect, if the lower value of whatever it touches always holds. */
export function frictionNote(owner: Surfaces[number], setup: Setup): string | false {
  const { physics, balls } = setup
  if (!owner.friction) return false
  const most = (surfaces: Surfaces, usual: number) =>
    surfaces.reduce((most, other) => (other === owner ? most : Math.max(most, other.friction ?? usual)), 0)
  const met = (balls as Surfaces).includes(owner)
    ? Math.max(most(balls, physics.friction), most(fixedIn(setup), physics.wallFriction))
    : most(balls, Infinity)
  if (met >= owner.friction) return false
  return met === 0
    ? 'This has no effect: all that it can touch is smooth, and both surfaces need some friction.'
    : `The lower friction of two surfaces holds, and nothing that it can touch has more than ${met}.`
}

const follows = ({ friction }: Surfaces[number]) => friction === undefined

/** The same for the friction between balls: it counts where one ball has it, and another has as much. */
export const ballFrictionNote = ({ friction }: Physics, { balls }: Setup): string | false =>
  friction > 0 &&
  !(balls.some(follows) && balls.filter((ball) => (ball.friction ?? friction) >= friction).length > 1) &&
  'This has no effect: it holds between two balls, and only if neither has less of its own.'

export const wallFrictionNote = ({ wallFriction }: Physics, setup: Setup): string | false =>
  wallFriction > 0 &&
  !(
    fixedIn(setup).some(follows) && setup.balls.some(({ friction = Infinity }) => friction >= wallFriction)
  ) &&
  'This has no effect: no wall has it, or every ball has less of its own.'
