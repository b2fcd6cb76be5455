// Inputs for the readers: sound ones with a little damage, and legal ones at the ends of every range.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'

const EVERYTHING = readFileSync('test/fixtures/version1/everything.carom', 'utf8')
const TABLE =
  'Trial 3\nname,x (cm),y,vx,vy [km/h],r,mass,color\nÄ,200,5,2,0,0.5,1,#0072b2\nB,600,5.6,-1,,0.5,3000,\n'
export const PARTICLES = '2\n.2 0.5 0.02 0 .05 1 255 0 16\n.6 .5\t-1E-2 0 .05\r\n3 0 0 255\n'

const EXTREMES = [5e-324, 1e-300, 1e-60, 1e-30, 1e-12, 1e12, 2 ** 53, 1e30, 1e60, 1e300, Number.MAX_VALUE]
export const extreme = fc.oneof(
  fc.constantFrom(0, -0, 0.5, 1, 2, -1),
  fc.constantFrom(...EXTREMES, ...EXTREMES.map((value) => -value))
)

const WORDS = [
  '__proto__',
  'constructor',
  'toString',
  'length',
  '\ud800',
  'a\udc00',
  '',
  '=1+1',
  'A',
  'B',
  '1',
  '*'
]
const word = fc.constantFrom(...WORDS)

const piece = fc.oneof(
  fc.constantFrom(
    ...'[]{}:,;|\t\r\n"\\-+.e019 ()/^×−⁻²µ\0\ufeff',
    '\\u',
    'null',
    '1e999',
    '1e-999',
    'Total',
    'cm'
  ),
  word,
  extreme.map(String),
  fc.string({ unit: 'binary', maxLength: 2 })
)

/** One of these texts with a few stretches replaced. */
export const damaged = (...texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), piece), { maxLength: 3 })
    )
    .map(([sound, edits]) =>
      edits.reduce((text, [place, length, piece]) => {
        const at = place % (text.length + 1)
        return text.slice(0, at) + piece + text.slice(at + length)
      }, sound)
    )

export const damagedFile = damaged(EVERYTHING)
export const damagedTable = damaged(
  TABLE,
  TABLE.replaceAll(',', ';').replaceAll('.', ','),
  TABLE.replaceAll(',', '\t'),
  '# Ball x_cm v diameter [mm]\n# Two carts\nCue 10 -2 5\n8 20 0 5\n',
  ',position,Speed / m s-1,Direction,r,units\n0,"(2, 5)",2,30°,0.5,m\n1,"(6, 5)",0,,0.5,m\nTotal,,,,1,\n'
)

const placesIn = (value, path) =>
  Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => [
    [...path, key],
    ...placesIn(value[key], [...path, key])
  ])

/** Sound JSON, with any value put in any place, under its own key or another; `undefined` removes one. */
export const alteredFile = fc
  .tuple(
    fc.noBias(fc.constantFrom(...placesIn(JSON.parse(EVERYTHING), []))),
    fc.option(word, { nil: undefined, freq: 2 }).chain((key) => fc.constantFrom(key, undefined, undefined)),
    fc.oneof(extreme, word, fc.constantFrom(undefined, [], {}), fc.jsonValue({ maxDepth: 2 }))
  )
  .map(([path, key = path.at(-1), value]) => {
    const file = JSON.parse(EVERYTHING)
    const parent = path.slice(0, -1).reduce((parent, key) => parent[key], file)
    if (!Array.isArray(parent) || key !== 'length')
      Object.defineProperty(parent, key, { value, enumerable: true })
    return JSON.stringify(file)
  })

const power = (most) =>
  fc
    .oneof(fc.constantFrom(0, 0, most, -most), fc.integer({ min: -most, max: most }))
    .map((n) => Number(`1e${n}`))
const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 })
const restitution = sometimes(fc.constantFrom(0, 1e-300, 0.5, 1 - 2 ** -53, 1))

/** Files that keep to each range, though not always to the rules between keys. */
export const extremeFile = power(29)
  .chain((size) => {
    const share = fc.constantFrom(0.5, 0.5, 0.25, 0.75, 0.375, 0, 1e-300, 1)
    const point = fc.tuple(share, share).map((shares) => shares.map((part) => part * size))
    const radius = fc.constantFrom(0.125, 0.125, 0.01, 1e-6, 1e-12, 0.5, 1e6).map((part) => part * size)
    const part = fc.tuple(fc.constantFrom(0, 1, -1), power(30)).map(([sign, value]) => sign * value)
    const rate = sometimes(fc.tuple(part, part))
    const ball = fc.record({ position: point, velocity: rate, radius, mass: power(60), restitution })
    const few = (item) => sometimes(fc.array(item, { maxLength: 2 }))
    const pair = fc.constant(WORDS.slice(0, 2))
    return fc.record({
      arena: fc
        .constantFrom('walls', 'open', 'periodic')
        .map((boundary) => ({ width: size, height: size, boundary })),
      physics: fc.record({
        solver: fc.constantFrom('exact', 'exact', 'stepped'),
        restitution,
        wallRestitution: restitution,
        gravity: rate,
        stick: sometimes(fc.boolean())
      }),
      stepped: fc.record({
        timeStep: power(30),
        positionCorrection: fc.boolean(),
        approachTest: fc.boolean()
      }),
      balls: fc
        .array(ball, { maxLength: 5 })
        .map((balls) => balls.map((keys, i) => ({ name: WORDS[i], ...keys }))),
      walls: few(fc.record({ from: point, to: point })),
      pegs: few(fc.record({ position: point, radius })),
      joined: sometimes(fc.array(pair, { maxLength: 1 })),
      bursts: few(fc.record({ time: fc.oneof(fc.constant(0), power(30)), balls: pair, energy: power(60) }))
    })
  })
  .map((keys) => JSON.stringify({ format: 'carom', version: 1, ...keys }))

export const extremeTable = fc
  .array(fc.array(extreme, { minLength: 6, maxLength: 6 }), { minLength: 1, maxLength: 2 })
  .map((rows) => ['x,y,vx,vy,r,m', ...rows.map((row) => row.map(Math.abs))].join('\n'))

export const path = fc.oneof(
  damaged('physics.restitution', 'balls.A.velocity.x', 'balls.*.mass', 'bursts.1.balls.1', 'stop.time'),
  fc.constantFrom(
    ...['speed', 'direction', 'offset', 'radius'].map((key) => `balls.A.${key}`),
    'arena.width'
  ),
  fc
    .array(fc.constantFrom(...WORDS, 'balls', 'physics', 'joined', 'sheet', 'position', 'x'), {
      maxLength: 4
    })
    .map((keys) => keys.join('.'))
)
