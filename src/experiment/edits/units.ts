import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { shiftMeasured } from '../measured/measured'
import { asIfIn, type UnitSystem } from '../shownUnits'
import { isNumeric, isPlace, valueOf, type AnyFields } from '../setup/field'
import { KIND_KEYS, KINDS, thingsIn, withLists } from '../setup/kinds'
import { SECTION_KEYS, SECTIONS } from '../setup/settings'
import { shiftObjects } from './move'
import { everything } from './objects'
import type { Adjusted } from './outcome'

/** A game counts from the top left corner, so all moves to put (0, 0) there, and back again afterwards. */
export function setUnits(experiment: Experiment, system: UnitSystem): Adjusted {
  const { arena, stepped } = experiment
  const { units: old = 'si', ...view } = experiment.view
  if (system === old) return { experiment, adjustments: [] }
  const shown = { ...experiment, view: { ...view, ...(system !== 'si' && { units: system }) } }
  const toPixels = system === 'pixels'
  if (!toPixels && old !== 'pixels') return { experiment: shown, adjustments: [] }

  const { codeInPixels, ...inMetres } = stepped
  const hasCode = stepped.code !== undefined && !!codeInPixels !== toPixels
  const coded = hasCode
    ? { ...shown, stepped: { ...inMetres, ...(toPixels && { codeInPixels: true }) } }
    : shown
  const [left, bottom] = arena.origin
  const isMoved = toPixels !== (left === 0 && bottom === -arena.height)
  return {
    experiment: isMoved ? withOrigin(coded, [0, toPixels ? -arena.height : 0]) : coded,
    adjustments: [
      toPixels && '100 px make a metre, and y points down.',
      isMoved && `(0, 0) is now the arena’s ${toPixels ? 'top' : 'bottom'} left corner.`,
      hasCode && `Your code now gets ${toPixels ? 'pixels' : 'metres'}.`
    ].filter((words) => words !== false)
  }
}

function withOrigin(experiment: Experiment, origin: Vector): Experiment {
  const { arena } = experiment
  const shift: Vector = [origin[0] - arena.origin[0], origin[1] - arena.origin[1]]
  const moved = shiftObjects({ ...experiment, arena: { ...arena, origin } }, everything(experiment), shift)
  return moved.measured ? { ...moved, measured: shiftMeasured(moved.measured, shift) } : moved
}

/** Whether its numbers look as if they were meant in these units: an arena of 800 m, or molecules of 0.2 m. */
export const isOutOfScale = ({ arena, view }: Experiment): boolean =>
  view.units === 'pixels' ? arena.width >= 100 : view.units === 'molecular' && arena.width >= 1e-3

/** The same numbers, taken in the units on show: 4 m becomes 4 nm, and 1 kg 1 u. The motion looks the same. */
export function rescale(experiment: Experiment): Experiment {
  const system = experiment.view.units ?? 'si'
  function scaled<Owner extends object>(owner: Owner, fields: AnyFields): Owner {
    const changes = Object.entries(fields).flatMap(([key, field]) => {
      const value = valueOf(owner, key)
      if (field.parts && value) return [[key, scaled(value, field.parts)]]
      // In a game the usual density gives a ball of a few kilograms.
      const isKept = system === 'pixels' && key === 'density'
      if (isKept || !(isNumeric(field) || isPlace(field)) || value === undefined || typeof value === 'string')
        return []
      const toSi = asIfIn(system, field.unit)
      return [[key, Array.isArray(value) ? value.map(toSi) : toSi(value as number)]]
    })
    return { ...owner, ...Object.fromEntries(changes) }
  }
  const sections = SECTION_KEYS.flatMap((key) => {
    const section = experiment[key]
    return section ? [[key, scaled(section, SECTIONS[key].fields)]] : []
  })
  return withLists({ ...experiment, ...Object.fromEntries(sections) }, KIND_KEYS, (list) =>
    thingsIn(experiment, list).map((thing) => scaled(thing, KINDS[list].fields))
  )
}
