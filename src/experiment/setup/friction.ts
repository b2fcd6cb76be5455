import type { Setup } from '../experiment'

/** The lists whose objects have surfaces. */
export const SURFACES = ['balls', 'walls', 'pegs'] as const

type Surfaces = readonly { readonly friction?: number }[]

/** A crowd is asked about at every frame, and its list changes only with an edit. */
const roughestOwn = new WeakMap<Surfaces, number>()

function mostOwn(surfaces: Surfaces): number {
  if (!roughestOwn.has(surfaces))
    roughestOwn.set(
      surfaces,
      surfaces.reduce((most, { friction = 0 }) => Math.max(most, friction), 0)
    )
  return roughestOwn.get(surfaces)!
}

/** Whether any surface is rough. A table's own friction does not count. */
export const hasFriction = (setup: Setup): boolean =>
  setup.physics.friction > 0 ||
  setup.physics.wallFriction > 0 ||
  SURFACES.some((list) => mostOwn(setup[list]) > 0)

/** Why an object's own friction has no effect, if the lower value of whatever it touches always holds. */
export function frictionNote(owner: Surfaces[number], setup: Setup): string | false {
  const { arena, physics, balls, walls, pegs } = setup
  if (!owner.friction) return false
  const most = (surfaces: Surfaces, usual: number) =>
    surfaces.reduce((most, other) => (other === owner ? most : Math.max(most, other.friction ?? usual)), 0)
  const sides = arena.boundary === 'walls' ? [{}] : []
  const met = (balls as Surfaces).includes(owner)
    ? Math.max(most(balls, physics.friction), most([...sides, ...walls, ...pegs], physics.wallFriction))
    : most(balls, Infinity)
  if (met >= owner.friction) return false
  return met === 0
    ? 'This has no effect: all that it can touch is smooth, and both surfaces need some friction.'
    : `The lower friction of two surfaces holds, and nothing that it can touch has more than ${met}.`
}
