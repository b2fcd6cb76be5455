import { ExperimentError, quote } from '../fault'
import type { Column } from './columns'
import type { SheetRow } from './rows'
import { spelt, symbolOf, UNIT_WORD, UNITS } from './units'

/**
 * A row above the header, or a footnote, may hold `Position (cm)`, `All lengths in cm` or just `cm`. Which columns that is
 * meant for cannot be told, and to take them as SI would be wrong in silence.
 */
export function checkTitles(titles: readonly SheetRow[], columns: readonly Column[]): void {
  for (const { number, cells } of titles) {
    for (const cell of cells) {
      const text = cell.normalize('NFKC')
      const mentions = text.matchAll(/[([]([^()[\]]{1,12})[)\]]|(?:\bin|\bunits?:) ([\p{L}/]+)/giu)
      const symbols = Array.from(mentions, ([, bracketed, worded]) => bracketed ?? worded)
      const words = text.match(UNIT_WORD) ?? []
      for (const unit of [text, ...symbols, ...words.map(symbolOf)]) {
        // A lone capital is a label, as in "Trial (G)"; and t is more often the time than tonnes.
        if (unit.length > 12 || /^([A-Z]|t)$/.test(unit)) continue
        const column = columns.find(({ field, hasUnit }) => {
          const scale = UNITS[field]?.get(spelt(unit))
          return !hasUnit && scale && (scale.power !== 0 || scale.factor !== 1)
        })
        if (!column) continue
        throw new ExperimentError(
          'value',
          `Row ${number} has ${quote(cell)}, but column ${quote(column.heading)} has no unit. ` +
            `Give each column its own in the header, as in ${quote(`${column.heading} (${unit})`)}.`
        )
      }
    }
  }
}
