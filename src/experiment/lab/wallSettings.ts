// What acting walls do, as the lab compares and sweeps it.
import type { Setup, Wall } from '../experiment'
import { nameOf } from '../names'
import { columnsOf, isOffTrack } from '../setup/columns'
import { acts, WALL } from '../setup/wall'
import type { Setting } from './settings'

/** The rest are compared only as a layout. */
const MOST_APART = 6

/** What a lab varies most comes first. */
const KEYS = ['force', 'motion', 'temperature', 'mass', 'speed', 'until']
const COLUMNS = KEYS.flatMap((key) => columnsOf(WALL.fields).filter(({ fieldKey }) => fieldKey === key))

const apartIn = (walls: readonly Wall[]) =>
  [...walls.keys()].filter((index) => acts(walls[index])).slice(0, MOST_APART)

export const wallSettings = (setup: Setup): Setting[] =>
  apartIn(setup.walls).flatMap((index) =>
    COLUMNS.flatMap((column) => {
      const { field, path, axis, unit = '', read } = column
      const value = read(setup.walls[index], setup.physics) as number | undefined
      if (value === undefined) return []
      return {
        id: `walls.${index + 1}.${path}`,
        label: field.label,
        part: [nameOf(setup, 'walls', index), 'xy'[axis!]].filter(Boolean).join(' '),
        unit,
        value,
        isOffered: !(setup.physics.track && isOffTrack(column))
      }
    })
  )

/** The walls without what those settings tell of them. */
export function bareWalls(walls: readonly Wall[]): object[] {
  const apart = apartIn(walls)
  return walls.map((wall, index) =>
    apart.includes(index)
      ? Object.fromEntries(Object.entries(wall).filter(([key]) => !KEYS.includes(key)))
      : wall
  )
}
