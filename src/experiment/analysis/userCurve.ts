import { AN_ANGLE, combined, isSame, PURE, suits } from '../formula/measure'
import { readFormula } from '../formula/readFormula'
import { FormulaError, inWords } from '../formula/terms'
import { distinctIn, type Column } from './analysis'
import { measureIn, readIn } from './calculate'
import { Names } from './symbols'

export interface CurveScope {
  /** The units of the two axes. */
  readonly x: string
  readonly y: string
  /** What x is called besides. */
  readonly along?: string
  /** A table's columns. Those with one value throughout can be named. */
  readonly names?: Names
}

/**
 * The user's formula, from a number in x's unit to one in y's. A formula in x alone is in those units. One that
 * has other names, or units of its own, must come out as what y measures. Throws a `FormulaError`.
 */
export function userCurve(text: string, scope: CurveScope): (x: number) => number {
  const { along, names = new Names([]) } = scope
  const formula = text.replace(/^\s*y\s*=/, '')
  const [x, y] = [scope.x, scope.y].map((unit) => measureIn({ unit }))
  const isX = (name: string) =>
    name === 'x' ||
    (along !== undefined && (name === along || names.of(names.find(name) ?? { id: '' }) === along))
  const takesAngle = isSame(x.dimension, AN_ANGLE) && /(?<!a)(sin|cos|tan)/i.test(formula)
  try {
    const plain = readFormula(formula, (name) => (isX(name) ? PURE : undefined))
    const isAlone = !takesAngle && isSame(plain.dimension, PURE)
    if (isAlone) return (value) => plain.at(() => value)
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error
  }

  const term = readIn(formula, names, (name) =>
    isX(name) ? ({ unit: scope.x } as Column) : names.find(name)
  )
  const fixed = new Map(
    term.names
      .filter((name) => !isX(name))
      .map((name) => {
        const column = names.find(name)!
        if (distinctIn(column) !== 1) throw new FormulaError(`${name} is not the same in every row.`)
        return [name, measureIn(column).size * column.values.find((value) => typeof value === 'number')!]
      })
  )
  const isBare = isSame(term.dimension, PURE) && !isSame(y.dimension, AN_ANGLE) && fixed.size === 0
  if (!isBare && !suits(term.dimension, combined(PURE, y.dimension)))
    throw new FormulaError(
      `That comes out in ${inWords(term.dimension)}, but y is ${scope.y ? `in ${scope.y}` : 'a plain number'}.`
    )
  return (value) => term.at((name) => fixed.get(name) ?? value * x.size) / (isBare ? 1 : y.size)
}
