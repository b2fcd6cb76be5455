// What columns are called in formulas: a symbol, then the ball's name, then x or y. Files depend on these.
import { NAME, tidyName } from '../formula/readFormula'
import { distinctIn, isNumeric, type Column } from './analysis'

/** By the key in a column's id. Any other goes by that key. */
const SYMBOLS = new Map(
  Object.entries({
    ...{ mass: 'm', radius: 'r', restitution: 'e', friction: 'μ', gravity: 'g', time: 't', offset: 'b' },
    ...{ velocityBefore: 'u', velocityAfter: 'v', velocityChange: 'Δv', velocity: 'v0', position: 'r0' },
    ...{ momentumBefore: 'p', momentumAfter: 'p′', momentumChange: 'Δp', deflection: 'θ' },
    ...{ kineticBefore: 'K', kineticAfter: 'K′', spinBefore: 'ω', spinAfter: 'ω′' },
    ...{
      totalMomentumBefore: 'p',
      totalMomentumAfter: 'p′',
      totalKineticBefore: 'K',
      totalKineticAfter: 'K′'
    },
    ...{ pressure: 'P', area: 'A', temperature: 'T', count: 'N', stiffness: 'k' }
  })
)

/** These are read at the end of a run, and have the key of something else. */
const AT_THE_END = new Map(
  Object.entries({ velocity: 'v', position: 'r', momentum: 'p', kinetic: 'K', time: 't' })
)
const OF_A_GAS = ['pressure', 'area', 'temperature', 'count']

/** Only what a name can hold. */
export const asWord = (text: string) =>
  tidyName(text)
    .replace(/\s+/g, '_')
    .replace(/[^\p{L}\d_′]/gu, '')

/** Greek letters are hard to type. */
const inLatin = (name: string) =>
  name.replace(/^Δ/, 'd').replace(/^μ/, 'mu').replace(/^θ/, 'theta').replace(/^ω/, 'w')

function partsOf({ id, added }: Pick<Column, 'id' | 'added'>): { base: string; symbol: string } {
  if (added) return { base: '', symbol: added.name === added.formula ? '' : asWord(added.name) }
  const [, atEnd, owner = '', key, axis = ''] = /^(end\.)?(?:(.*?)\.)?([^.]{2,})(?:\.([xy]))?$/s.exec(id) ?? [
    id,
    '',
    '',
    id
  ]
  const whose = /^[^.]*\.(.+)/s.exec(owner)?.[1] ?? ''
  const isLast = atEnd && !OF_A_GAS.includes(key)
  const base = (isLast ? AT_THE_END : SYMBOLS).get(key) ?? key
  return { base, symbol: asWord(base + whose + axis + (isLast ? '_end' : '')) }
}

const twinOf = (symbol: string) => symbol.replace(/x(_end)?$/, 'y$1')
const withoutX = (symbol: string) => symbol.replace(/x(_end)?$/, '$1')

/** The columns that formulas can name. The user's own come first, and take a name from any other. */
export class Names {
  /** Each under the name that is shown for it. */
  readonly listed = new Map<string, Column>()
  private readonly others = new Map<string, Column>()

  constructor(known: readonly Column[]) {
    const named = known
      .filter(isNumeric)
      .toSorted((a, b) => +!a.added - +!b.added)
      .map((column) => ({ column, ...partsOf(column) }))
      .filter(({ symbol }) => NAME.exec(symbol)?.[0] === symbol)
    const bySymbol = new Map(named.map(({ symbol, column }) => [symbol, column]))
    const also = (name: string, column: Column) => this.others.has(name) || this.others.set(name, column)
    for (const { column, symbol } of named) {
      const twin = twinOf(symbol) === symbol ? undefined : bySymbol.get(twinOf(symbol))
      // Where nothing moves along y, the x can be left out.
      const short = !column.added && column.id.endsWith('.x') && !twin?.values.some(Boolean)
      const name = short && !twin ? withoutX(symbol) : symbol
      this.listed.set(this.listed.has(name) ? asWord(column.id.replaceAll('.', '_')) : name, column)
      for (const each of short ? [symbol, withoutX(symbol)] : [symbol])
        [each, inLatin(each)].forEach((n) => also(n, column))
    }
    // A lone m is the one mass that was varied, or the only one there is.
    for (const base of new Set(named.map(({ base }) => base))) {
      const alike = named.filter((other) => other.base === base).map(({ column }) => column)
      const varied = alike.filter((column) => column.differed && distinctIn(column) > 1)
      const [only, another] = varied.length > 0 ? varied : alike
      if (base && !another) also(base, only)
    }
  }

  find(name: string): Column | undefined {
    return this.listed.get(name) ?? this.others.get(name)
  }

  of({ id }: Pick<Column, 'id'>): string | undefined {
    return [...this.listed].find(([, column]) => column.id === id)?.[0]
  }

  /** What may have been meant by a name that is not there. */
  near(word: string): string[] {
    const plain = (name: string) => inLatin(name).toLowerCase()
    const isNear = (name: string) =>
      plain(name).startsWith(plain(word)) && plain(name).length <= word.length + 2
    return [...this.listed.keys()].filter(isNear).slice(0, 4)
  }
}

const withNames = (formula: string, renamed: (name: string) => string | undefined) =>
  tidyName(formula).replace(new RegExp(NAME, 'gu'), (name) => renamed(name) ?? name)

/** The same formula as it is printed: `-dvB` is −ΔvB. */
export const typeset = (formula: string, names: Names): string =>
  withNames(formula, (word) => {
    const shown = names.of(names.find(word) ?? { id: '' })
    return shown && inLatin(shown) === word ? shown : undefined
  }).replaceAll('-', '−')

/** The same formula, once a column of the user's has another name. */
export const withColumnRenamed = (formula: string, old: string, name: string): string =>
  withNames(formula, (word) => (word === asWord(old) && asWord(name)) || undefined)

/** The same formula, once balls have other names. `keys` are those of all that a ball has a column for. */
export function withBallsRenamed(
  formula: string,
  names: ReadonlyMap<string, string>,
  keys: readonly string[]
): string {
  const bases = keys.map((key) => SYMBOLS.get(key) ?? key).flatMap((base) => [base, inLatin(base)])
  return withNames(formula, (word) => {
    for (const base of bases.filter((each) => word.startsWith(each)))
      for (const [old, name] of names)
        for (const axis of ['', 'x', 'y'])
          if (word === base + asWord(old) + axis) return base + asWord(name) + axis
  })
}
