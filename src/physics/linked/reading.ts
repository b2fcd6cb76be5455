import { valueAt } from '../series'
import type { ContactForce, LinkState, SoftContact } from '../simulation'
import type { World } from '../world'
import type { CurvedStep } from './curvedStep'
import type { Tie } from './tie'

/* What links and soft contacts do at a local time. None of these changes anything. */

/** Each tie of each step that is under way, with the time at which to read it. */
function* tiesAt(world: World, time: number): Generator<[Tie, number]> {
  for (const { curved } of world.islands())
    for (const tie of curved?.ties ?? []) yield [tie, curved!.elapsed(time)]
}

export function readLinks(world: World, time: number): LinkState[] {
  const { links, balls } = world
  // Between two steps, as when a budget runs out in mid-instant, a link has what the last one left it.
  const tensions = links.all.map(({ from }, index) =>
    balls.bodies[from]?.island ? 0 : links.tensions[index]
  )
  if (tensions.length === 0) return []
  for (const [{ contact, row }, t] of tiesAt(world, time)) {
    if (contact.link < 0) continue
    const tension = valueAt(row.force, t)
    tensions[contact.link] = contact.isRod ? tension : Math.max(tension, 0)
  }
  return tensions.map((tension, index) => links.read(index, time, tension))
}

export function softContacts(world: World, time: number): SoftContact[] {
  if (!world.scene.stiffness) return []
  return [...tiesAt(world, time)].flatMap(([tie, t]) => {
    const { ball, other } = tie.contact
    const overlap = Math.max(0, -valueAt(tie.gap, t))
    if (!tie.isSoft || (overlap === 0 && !tie.isPressed)) return []
    const first = other >= 0 ? Math.min(ball, other) : ball
    const start = world.touches.of(tie.contact).hit?.start
    return { ball: first, ...forceOn(world, first, tie, t), overlap, ...(start !== undefined && { start }) }
  })
}

/** The contacts of a ball in a curved step that have a force. */
export function forcesInStep(world: World, step: CurvedStep, ball: number, time: number): ContactForce[] {
  return step.ties
    .filter(({ contact }) => contact.link < 0 && (contact.ball === ball || contact.other === ball))
    .map((tie) => forceOn(world, ball, tie, step.elapsed(time)))
    .filter(({ force }) => force > 0)
}

export function elasticEnergy({ links, touches }: World, time: number): number {
  return links.all.reduce((sum, _, index) => sum + links.energyOf(index, time), touches.energy(time))
}

function forceOn(
  { surfaces }: World,
  ball: number,
  { contact, line, row, slip }: Tie,
  t: number
): ContactForce {
  const [sign, other] = contact.ball === ball ? [1, contact.other] : [-1, contact.ball]
  return {
    other: other >= 0 ? { kind: 'ball', index: other } : surfaces.objects[~other].target,
    normal: [sign * valueAt(line.x, t) + 0, sign * valueAt(line.y, t) + 0],
    force: Math.max(0, valueAt(row.force, t)),
    friction: slip ? valueAt(slip.force, t) + 0 : 0
  }
}
