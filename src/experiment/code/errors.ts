// What a user's code threw, in words for someone who has pasted it from a game.
import { BALL_KEYS, LONGEST_LINE } from './harness'

export const MEGABYTES = 32

export const NO_COLLIDE =
  'The code must declare function collide(a, b, e). If yours has another name, rename it, or call it from collide.'
export const OUT_OF_MEMORY = `The code ran out of memory. It has ${MEGABYTES} MB in all.`
export const TOO_DEEP =
  'The code went too many calls deep. Look for a function that calls itself without end.'

export const describeLack = (name: string): string =>
  `It reads ${name}, but a ball has only { ${BALL_KEYS.join(', ')} }.`

/** With no memory left, QuickJS cannot even make an error, and throws null. */
export function messageOf(thrown: { name?: unknown; message?: unknown } | null, lacked?: string): string {
  if (!thrown || thrown.message === 'out of memory' || thrown.message === 'string too long')
    return OUT_OF_MEMORY
  if (thrown.message === 'stack overflow') return TOO_DEEP
  const text = thrown.message
    ? `${thrown.name}: ${thrown.message}`
    : `The code threw ${JSON.stringify(thrown)}`
  const sentence = text.slice(0, LONGEST_LINE).replace(/[^.]$/, '$&.')
  return [sentence, hintFor(sentence, lacked)].filter(Boolean).join(' ')
}

function hintFor(error: string, lacked?: string): string | undefined {
  if (lacked && error.startsWith('TypeError')) return describeLack(lacked)
  const name = /^ReferenceError: '(\w+)' is not defined/.exec(error)?.[1]
  if (name && Object.hasOwn(Math, name)) return `Write Math.${name}.`
  if (name) return 'Only what is written here exists: there is no page, canvas or game library.'
}
