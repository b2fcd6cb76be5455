import { actingGravity, type Scene } from '../../../../physics/scene'
import {
  derived,
  numbers,
  partsOf,
  per,
  plus,
  tex,
  times,
  type Formula,
  type Quantity
} from '../writer/formula'
import { chosen } from '../writer/symbols'

export function weightOf(scene: Scene, ball: number) {
  const m = chosen('m', scene.balls.mass[ball], 'kg')
  const g = chosen(tex`\mathbf{g}`, actingGravity(scene), 'm/s²')
  return { m, g, W: derived(tex`\mathbf{W}`, times(m, g), { unit: 'N' }) }
}

/** The sum of the forces on a ball, which are of about the size `scale`, and the acceleration that it gives. */
export function secondLaw({ track }: Scene, m: Quantity, forces: readonly Formula[], scale: number) {
  const F = derived(tex`\mathbf{F}`, plus(...forces), { scale, unit: 'N' })
  const rates = { scale: scale / m.value[0], unit: 'm/s²' }
  const a = track
    ? derived('a', numbers(per(partsOf('', F, [[0]]), m)), rates)
    : derived(tex`\mathbf{a}`, per(F, m), rates)
  return { F, a, effect: `which accelerates it.${track ? ' The track takes its y part.' : ''}` }
}
