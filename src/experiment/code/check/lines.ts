// How `carom check` talks to a program in any language: a line of JSON for each case, and one back for each.
import * as z from 'zod'
import type { Pair } from '../../../physics/stepped/collide'
import type { Case } from './cases'

export const questionLines = (cases: readonly Case[]): string =>
  cases.map(({ pair: [a, b], e }) => `${JSON.stringify({ a, b, e })}\n`).join('')

/** JSON has no NaN, so each language writes it in its own way: as a bare word, as text or as null. */
const NOT_FINITE = /(?<=:\s*)(?:"?[-+]?(?:nan(?:\(ind\))?|inf(?:inity)?|∞)"?)(?=\s*[,}])/gi

const part = z.number().nullable()
const ball = z.object({ x: part.optional(), y: part.optional(), vx: part, vy: part })
const answer = z.object({ a: ball, b: ball, e: z.number().optional() })

type AnswerLine = z.infer<typeof answer>

/** Gives nothing for any other line that the program prints. */
export function readAnswer(line: string): AnswerLine | undefined {
  try {
    return answer.safeParse(JSON.parse(line.trim().replace(NOT_FINITE, 'null'))).data
  } catch {
    return undefined
  }
}

/** A place that the answer leaves out has not changed. */
export function pairAfter({ pair }: Case, line: AnswerLine): Pair {
  const [a, b] = [line.a, line.b].map(({ x, y, vx, vy }, k) => {
    const read = (value: number | null | undefined, old: number) =>
      value === undefined ? old : (value ?? NaN)
    return { ...pair[k], x: read(x, pair[k].x), y: read(y, pair[k].y), vx: vx ?? NaN, vy: vy ?? NaN }
  })
  return [a, b]
}
