import { SETUP_KEYS, type Setup } from '../experiment'
import { block, fields, literal, setupEntries } from '../fileText'
import { identified } from '../setup/ids'
import type { RunRecord, Sealed, Sweep } from './records'

const opened = new WeakMap<object, unknown>()

/** The text has every default filled in, so that there is no schema to apply. */
export function unseal<Data extends { setup: Setup }>(sealed: Sealed<Data>): Data {
  if (!opened.has(sealed)) {
    const data = JSON.parse(sealed.text)
    opened.set(sealed, { ...data, setup: identified(data.setup) })
  }
  return opened.get(sealed) as Data
}

/** Spares reading a text back where its data is at hand, and lets that share a crowd with the document. */
export function knownToHold<Data>(sealed: Sealed<Data>, data: Data): Sealed<Data> {
  opened.set(sealed, data)
  return sealed
}

export function sealRun(record: RunRecord): Sealed<RunRecord> {
  const { duration, collisionCount, setup, collisions, swings, averages, series } = record
  return seal(3, { duration, collisionCount }, setup, {
    collisions,
    ...(swings && { swings }),
    ...(averages && { averages }),
    series
  })
}

export const sealShared = (record: RunRecord): Sealed<RunRecord> => knownToHold(sealRun(record), record)

/** The series come last in the text, so this need not read a record of many megabytes. */
export const hasSeries = ({ text }: Sealed<RunRecord>): boolean =>
  !/"series": \[\]\s*\}$/.test(text.slice(-40))

export function sealSweep({ until, setup, varied, results, gaps, analysis }: Sweep): Sealed<Sweep> {
  return seal(2, { until }, setup, { varied, results, gaps, ...(analysis && { analysis }) })
}

/** The analysis comes last in the text, so it is changed without writing a crowd's set-up again. */
export function withAnalysis(sealed: Sealed<Sweep>, analysis: NonNullable<Sweep['analysis']>): Sealed<Sweep> {
  const { analysis: old, ...sweep } = unseal(sealed)
  const [key, close] = [',\n      "analysis": ', '\n    }']
  const isEmpty = Object.keys(analysis).length === 0
  const cut = sealed.text.lastIndexOf(old ? key : close)
  const end = (isEmpty ? '' : key + literal(analysis)) + close
  const bytes = sealed.bytes - sizeOf(sealed.text.slice(cut)) + sizeOf(end)
  return knownToHold(
    { text: sealed.text.slice(0, cut) + end, bytes },
    isEmpty ? sweep : { ...sweep, analysis }
  )
}

const sizeOf = (text: string) => new TextEncoder().encode(text).length

/** `depth` is how far in it stands in the file. */
function seal(depth: number, head: object, setup: Setup, data: object): { text: string; bytes: number } {
  const entries = [
    ...fields(head),
    `"setup": ${block('{', setupEntries(setup, SETUP_KEYS, depth + 2), '}', depth + 1)}`,
    ...Object.entries(data).map(([key, value]) => {
      const text = Array.isArray(value) ? block('[', value.map(literal), ']', depth + 1) : literal(value)
      return `"${key}": ${text}`
    })
  ]
  const text = block('{', entries, '}', depth)
  return { text, bytes: sizeOf(text) }
}
