import { seededRandom } from '../src/experiment/generators/random'
import { MAX_FILE_BYTES } from '../src/experiment/limits'
import { MAX_MEASURED_ROWS } from '../src/experiment/measured/motion'
import type { Figure } from './figure'
import { costsOf } from './files'

const HEADER = 't (s),x1 (m),y1 (m),x2 (m),y2 (m)'

/** Two equal pucks, seen for ten seconds. They meet after five, along the normal (0.8, 0.6), with e = 0.8. */
function pucks(rows: number): string {
  const random = seededRandom(1)
  const paths = [
    [0, 0.5, 0.212],
    [0, 0, -0.216],
    [0.08, 0, 0.288],
    [0.06, 0, 0.216]
  ]
  const row = (_: unknown, at: number) => {
    const t = (10 * at) / rows - 5
    const places = paths.map(
      ([x, before, after]) => x + (t < 0 ? before : after) * t + 0.001 * (random() - 0.5)
    )
    return [t + 5, ...places].map((value) => value.toFixed(5)).join()
  }
  return [HEADER, ...Array.from({ length: rows }, row)].join('\n')
}

/** What `carom fit` costs for a long record, and to refuse one that is too long. */
export async function measureMeasurements(): Promise<Figure[]> {
  const fit = (path: string) => ['fit', path]
  const sizes = [100, 20_000, 100_000, MAX_MEASURED_ROWS]
  const fitted = costsOf(
    Object.fromEntries(sizes.map((rows) => [`${rows} rows.csv`, () => pucks(rows)])),
    0,
    fit
  )
  const row = '\n0.5,0.5,0.5,0.5,0.5'
  const refused = costsOf(
    {
      'one row too many.csv': () => pucks(MAX_MEASURED_ROWS + 1),
      '256 MB of rows.csv': () => HEADER + row.repeat(MAX_FILE_BYTES / row.length - 2)
    },
    2,
    fit
  )
  const lines = (verb: string, costs: typeof fitted) =>
    costs.map(({ name, seconds }) => ({ name: `${verb} ${name}`, value: seconds, unit: 'CPU s' }))
  const [, tenth, , most] = fitted
  return [
    ...lines('Reading and fitting', fitted),
    ...lines('Refusing', refused),
    { name: 'Fitting ten times the rows', value: most.seconds / tenth.seconds, unit: '×', atMost: 12 }
  ]
}
