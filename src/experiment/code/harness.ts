/** Of each ball, in the order in which they cross to the sandbox and back. The restitution follows them. */
export const BALL_KEYS = ['x', 'y', 'vx', 'vy', 'radius', 'mass'] as const

const MOST_LINES = 50
export const LONGEST_LINE = 500

const ballAt = (name: string, first: number) =>
  `{ __proto__: lacks.${name}, ${BALL_KEYS.map((key, at) => `${key}: n[${first + at}]`).join()} }`

/**
 * Runs in the sandbox before the user's code. Given a function that prints, and one that hears of a name that a ball
 * lacks, it takes the clock away, and gives the function through which `collide` is called. That gives 1 if `collide`
 * returns an object. `Math.random` is seeded from the pair.
 */
export const HARNESS = `(print, lack) => {
  const { imul } = Math
  const keys = ${JSON.stringify(BALL_KEYS)}
  let seed = 0
  const mix = (bits) => ((bits = imul(bits ^ (bits >>> 16), 0x85ebca6b)), imul(bits ^ (bits >>> 13), 0xc2b2ae35))
  Math.random = () => (mix(mix((seed = (seed + 0x9e3779b9) | 0))) >>> 0) / 0x100000000

  const show = (value, depth = 0) => {
    if (Object(value) !== value || typeof value === 'function' || value instanceof Error) return String(value)
    if (depth > 2) return '…'
    if (Array.isArray(value)) return '[' + value.slice(0, 50).map((item) => show(item, depth + 1)).join(', ') + ']'
    return '{ ' + Object.keys(value).slice(0, 50).map((key) => key + ': ' + show(value[key], depth + 1)).join(', ') + ' }'
  }
  const slice = Function.call.bind(''.slice)
  let lines = 0
  const log = (...values) => {
    if (lines++ < ${MOST_LINES}) print(slice(values.map((value) => show(value)).join(' '), 0, ${LONGEST_LINE}))
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log }
  globalThis.module = { exports: (globalThis.exports = {}) }
  globalThis.require = () => {
    throw new Error('Nothing can be imported here. Put all that collide needs beside it.')
  }
  delete globalThis.Date

  let lacked = 0
  const listener = (ball) => new Proxy({}, {
    get(plain, key) {
      if (typeof key === 'string' && !(key in plain) && key !== 'toJSON' && !lacked++) lack(ball + '.' + slice(key, 0, 40))
      return plain[key]
    }
  })
  const lacks = { a: listener('a'), b: listener('b') }

  return (collide, buffer) => {
    lines = 0
    const n = new Float64Array(buffer)
    const bits = new Int32Array(buffer)
    for (let at = 0; at < bits.length; at++) seed = mix(seed ^ bits[at])
    const a = ${ballAt('a', 0)}
    const b = ${ballAt('b', BALL_KEYS.length)}
    const returned = collide(a, b, n[${2 * BALL_KEYS.length}])
    for (let at = 0; at < 4; at++) {
      n[at] = a[keys[at]]
      n[${BALL_KEYS.length} + at] = b[keys[at]]
    }
    return +(Object(returned) === returned)
  }
}`
