import type { Column } from '../analysis/analysis'
import type { Setup } from '../experiment'
import { aimSettings, ballSettings, sceneSettings } from './settings'

/** The first so many balls' settings can be named in formulas. */
const MOST_BALLS = 8

/** Every number that these set-ups hold, whether it differs or not, with a value for each. */
export function settingColumns(setups: readonly Setup[]): Column[] {
  const columns = new Map<string, Column & { values: (number | undefined)[] }>()
  setups.forEach((setup, row) => {
    const ofBalls = setup.balls
      .slice(0, MOST_BALLS)
      .flatMap((ball) => [...ballSettings(setup, ball.name, ball), ...aimSettings(setup, ball)])
    for (const { value, isOffered, ...setting } of [...sceneSettings(setup), ...ofBalls]) {
      if (typeof value !== 'number' || !isOffered) continue
      if (!columns.has(setting.id))
        columns.set(setting.id, { ...setting, differed: false, values: setups.map(() => undefined) })
      columns.get(setting.id)!.values[row] = value
    }
  })
  return [...columns.values()]
}
