import type { Setup } from '../experiment'
import { block, bytesIn, fields, literal, setupEntry } from '../fileText'
import { identified } from '../setup/ids'
import type { RunRecord, Sealed, Sweep } from './records'

const opened = new WeakMap<object, unknown>()

/** Its text is parsed only once. It has every default filled in, so that there is no schema to apply. */
export function openSealed<Data>(sealed: Sealed<Data>, read: (parsed: never) => Data): Data {
  if (!opened.has(sealed)) opened.set(sealed, read(JSON.parse(sealed.text) as never))
  return opened.get(sealed) as Data
}

export const unseal = <Data extends { setup: Setup }>(sealed: Sealed<Data>): Data =>
  openSealed(sealed, (data: Data) => ({ ...data, setup: identified(data.setup) }))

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
  const bytes = sealed.bytes - bytesIn(sealed.text.slice(cut)) + bytesIn(end)
  return knownToHold(
    { text: sealed.text.slice(0, cut) + end, bytes },
    isEmpty ? sweep : { ...sweep, analysis }
  )
}

export const sealText = (text: string) => ({ text, bytes: bytesIn(text) })

/** `depth` is how far in it stands in the file. */
function seal(depth: number, head: object, setup: Setup, data: object): { text: string; bytes: number } {
  const entries = [
    ...fields(head),
    setupEntry(setup, depth + 1),
    ...Object.entries(data).map(([key, value]) => {
      const text = Array.isArray(value) ? block('[', value.map(literal), ']', depth + 1) : literal(value)
      return `"${key}": ${text}`
    })
  ]
  return sealText(block('{', entries, '}', depth))
}
