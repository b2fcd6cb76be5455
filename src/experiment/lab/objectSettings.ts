// The fields that a kind lists as `varied`, as the lab compares and sweeps them.
import type { Setup } from '../experiment'
import { nameOf } from '../names'
import { columnsOf, isOffTrack } from '../setup/columns'
import { mapValues } from '../setup/field'
import { filledIn, KINDS, thingsIn, type KindKey } from '../setup/kinds'
import type { Setting } from './settings'

/** So many objects of a kind have settings of their own. The rest are compared only as a layout. */
const MOST_APART = 6

const COLUMNS = mapValues(KINDS, ({ fields, varied }) =>
  (varied?.keys ?? []).flatMap((key) => columnsOf({ [key]: fields[key] }))
)

export function indicesApart(setup: Setup, list: KindKey): number[] {
  const { varied } = KINDS[list]
  const isVaried = (index: number) => varied!.isFor?.(setup[list][index] as never) ?? true
  return varied ? [...setup[list].keys()].filter(isVaried).slice(0, MOST_APART) : []
}

export const objectSettings = (setup: Setup, list: KindKey): Setting[] =>
  indicesApart(setup, list).flatMap((index) =>
    COLUMNS[list].flatMap((column) => {
      const { field, path, axis, unit = '', read } = column
      const value = read(filledIn(setup, list, thingsIn(setup, list)[index]), setup.physics) as
        number | undefined
      if (value === undefined) return []
      return {
        id: `${list}.${index + 1}.${path}`,
        label: field.label,
        part: [nameOf(setup, list, index), 'xy'[axis!]].filter(Boolean).join(' '),
        unit,
        value,
        isOffered: !(setup.physics.track && isOffTrack(column))
      }
    })
  )
