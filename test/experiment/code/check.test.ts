import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { CAUSES } from '../../../src/experiment/code/check/causes'
import { checkCode } from '../../../src/experiment/code/check/checkCode'
import { caseRows, describeCase } from '../../../src/experiment/code/check/words'
import { sampleCode } from '../../../src/experiment/code/samples'
import { SKELETON } from '../../../src/experiment/code/skeleton'
import { loadSandbox } from '../../../src/experiment/code/startRun'
import { pairsIn, STYLES, written } from './styles'

let sandbox
beforeAll(async () => void (sandbox = await loadSandbox()))

const reportOf = (source, inPixels = false) => (checkCode(sandbox, source, inPixels) as { report }).report
const causesIn = (source, inPixels?) => reportOf(source, inPixels).findings.map(({ cause }) => cause)
const inOrder = (causes) => Object.keys(CAUSES).filter((cause) => causes.includes(cause))

const RIGHT = sampleCode('vector', 'javascript')
const withFirst = (lines) => RIGHT.replace('{', `{\n${lines}`)

const FOLDER = 'test/reference/code'
const references = readdirSync(FOLDER).filter((name) => name.endsWith('.js') && name !== 'endless.js')

test.each(references)('the reference case %s', (name) => {
  const { result } = JSON.parse(readFileSync(`${FOLDER}/${name.replace('.js', '.expected.json')}`, 'utf8'))
  const { passed, findings } = reportOf(readFileSync(`${FOLDER}/${name}`, 'utf8'))
  expect({ passed, causes: findings.map(({ cause }) => cause) }).toEqual(result)
})

test.each(Object.keys(STYLES))(
  'written with %s, right code passes and each mistake gets its cause',
  (style) => {
    const right = reportOf(written(style, []))
    expect(right).toMatchObject({ passed: true, findings: [] })
    expect(right.checks.filter(({ passed }) => !passed)).toEqual([])
    for (const mistake of STYLES[style].mistakes)
      expect(causesIn(written(style, [mistake]))).toEqual([mistake])
  }
)

test('two mistakes get both their causes, in metres and in pixels', () => {
  const all = Object.entries(STYLES).flatMap(([style, { mistakes }]) =>
    pairsIn(mistakes).map((pair) => ({ style, pair }))
  )
  fc.assert(
    fc.property(fc.constantFrom(...all), fc.boolean(), ({ style, pair }, inPixels) => {
      expect(causesIn(written(style, pair), inPixels)).toEqual(inOrder(pair))
    }),
    { seed: 1, numRuns: 25 }
  )
})

test.each(['projection', 'basis', 'vector'] as const)('Explain’s %s form passes', (notation) => {
  expect(reportOf(sampleCode(notation, 'javascript')).passed).toBe(true)
})

test('the simplest case has round numbers', () => {
  const [finding] = reportOf(written('vectors', ['mass-ignored'])).findings
  expect(describeCase(finding)).toBe(
    'a is at (0, 0), with radius 3 and mass 1; b is at (5, 0), with radius 3 and mass 3; e = 1.'
  )
  // 1 kg at 10 meets 3 kg at rest: they leave at (1 − 3)/4 × 10 and 2/4 × 10.
  expect(caseRows(finding)).toEqual([
    ['a.vx, a.vy', '(10, 0)', '(-5, 0)', '(0, 0)'],
    ['b.vx, b.vy', '(0, 0)', '(5, 0)', '(10, 0)'],
    ['Momentum', '(10, 0)', '(10, 0)', '(30, 0)'],
    ['Energy', '50', '50', '150']
  ])
})

test.each([
  ['takes no e, and is elastic', RIGHT.replace(', e)', ')').replace('(1 + e)', '2')],
  [
    'hands on all its arguments',
    `${RIGHT.replace('collide', 'hit')}\nconst collide = (...all) => hit(...all)`
  ],
  ['is all that is exported', RIGHT.replace('function collide', 'export default function')],
  ['asks after a name that it can do without', withFirst('if (a.isStatic) return')],
  ['works in single precision', RIGHT.replace(/const k = (.*)/, 'const k = Math.fround($1)')],
  [
    'goes back to the first touch',
    withFirst(`const [px, py, wx, wy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy]
      const [p, w, reach] = [px * wx + py * wy, wx * wx + wy * wy, a.radius + b.radius]
      if (p >= 0) return
      const t = (-p - Math.sqrt(p * p - w * (px * px + py * py - reach * reach))) / w
      for (const ball of [a, b]) { ball.x += ball.vx * t; ball.y += ball.vy * t }`)
  ]
])('code passes that %s', (_, source) => expect(reportOf(source).passed).toBe(true))

test.each([
  ['does nothing', SKELETON, [], /changes no velocity/],
  ['has a restitution of its own', withFirst('e = 0.8'), [], /always 0\.8/],
  ['changes only a', RIGHT.replace(/b\.v[xy] \+=.*/g, ''), [], /only a/],
  ['misspells a name', RIGHT.replaceAll('.mass', '.m'), [], /reads [ab]\.m, but/],
  ['takes the root of a negative', withFirst('e = Math.sqrt(-1)'), [], /NaN/],
  ['has another name for the radius', withFirst('if (!(a.r > 0)) return'), [], /reads a\.r, but/],
  [
    'returns its answer',
    withFirst('a = { ...a }; b = { ...b }').replace(/}\s*$/, 'return [a, b] }'),
    [],
    /returns a value/
  ],
  ['gives the impulse backwards', withFirst('e = -2 - e'), [], /impulse has the wrong sign/],
  ['leaves out the 1 +', RIGHT.replace('(1 + e)', 'e'), [], /too small/],
  ['pushes askew', RIGHT.replace(/}\s*$/, 'a.vy += a.vx; b.vy -= a.vx }'), [], /wrong direction/],
  ['pulls them together', withFirst('a.x += (b.x - a.x) / 9; a.y += (b.y - a.y) / 9'), [], /further into/],
  ['shares by radius', RIGHT.replaceAll('.mass', '.radius'), [], /not the right/],
  ['has its test the wrong way round', RIGHT.replace('<= 0', '>= 0'), ['no-approach-test'], /wrong sign/],
  [
    'shares by radius, with no test',
    RIGHT.replaceAll('.mass', '.radius').replace('approach <= 0', '!dx && !dy'),
    ['no-approach-test'],
    /not the right/
  ]
])('code that %s gets no cause that it does not have', (_, source, named, explanation) => {
  const { passed, findings } = reportOf(source)
  expect([passed, ...findings.map(({ cause }) => cause)]).toEqual([false, ...named, 'unknown'])
  expect(`${findings.at(-1).title}. ${findings.at(-1).explanation}`).toMatch(explanation)
})

test('the laws are judged each by itself', () => {
  const failed = (source) =>
    reportOf(source)
      .checks.slice(-4)
      .flatMap(({ name, passed }) => (passed ? [] : name))
  expect(failed(written('vectors', ['mass-ignored', 'restitution-ignored']))).toEqual([
    'Keeps momentum',
    'Keeps energy, or loses it if e < 1'
  ])
  expect(failed(written('vectors', ['no-normal']))).toEqual([])
  expect(failed(withFirst('if (a.mass > b.mass) return'))).toEqual(['Same in either order'])
  expect(failed(withFirst('if (a.vx + b.vx > 0) return'))).toEqual(['Same when the scene is turned'])
})

test.each([
  ['a syntax error', 'function collide(a, b) {\n  let x: number = ;\n}', /^SyntaxError/, 2],
  ['an exception', 'type T = 1\nfunction collide(a, b) {\n  a.v.x = 1\n}', /^TypeError/, 3],
  ['a ball of another shape', 'const collide = (a) => a.velocity.x', /reads a\.velocity, but/, 1],
  ['a library’s function', 'const collide = (a) => sqrt(a.x)', /Write Math\.sqrt/, 1],
  ['no such function', 'function bounce() {}', /must declare/, undefined],
  [
    'an endless loop',
    'function collide() {\n  try { for (;;); } catch {}\n}',
    /out of time/,
    expect.anything()
  ],
  ['a runaway allocation', 'const all = []\nfor (;;) all.push(new Float64Array(1e5))', /out of memory/, 2],
  ['endless recursion', 'function collide() {\n  collide()\n}', /calls deep/, 2],
  ['the clock', 'function collide() { Date.now() }', /Date. is not defined/, 1],
  ['an import', 'import fs from "node:fs"\nfs.readFileSync("x")', /Nothing can be imported/, 1]
])('%s gives a message, and the sandbox is as good as before', (_, source, message, line) => {
  const { problem } = checkCode(sandbox, source)
  expect(problem).toEqual({ message: expect.stringMatching(message), line })
  expect(reportOf(RIGHT).passed).toBe(true)
})

test('the code finds nothing of its host', () => {
  const names = 'process window self document fetch XMLHttpRequest performance setTimeout WebAssembly std os'
  const source = `console.log(${names.split(' ').map((name) => `typeof ${name}`)})
    console.log(console.log.constructor('return typeof process')(), { a: [1, NaN] })\n${RIGHT}`
  expect(checkCode(sandbox, source).printed).toEqual([
    names.replace(/\w+/g, 'undefined'),
    'undefined { a: [1, NaN] }'
  ])
})
