import { beforeAll, expect, test } from 'vitest'
import { gas } from '../../../bench/scenes'
import { checkCode } from '../../../src/experiment/code/check/checkCode'
import { sampleCode } from '../../../src/experiment/code/samples'
import { loadSandbox, startRun } from '../../../src/experiment/code/startRun'
import { openCase } from '../../../src/experiment/edits/openCase'
import { setPhysics, setStepping } from '../../../src/experiment/edits/settings'
import { differences } from '../../../src/experiment/lab/differences'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { finish } from '../../../src/experiment/recording/cursor'
import { Recording } from '../../../src/experiment/recording/recording'
import { starter } from '../../../src/experiment/starter'
import { planSweep, runSweep } from '../../../src/experiment/sweep/plan'
import { takeReading } from '../../../src/experiment/sweep/takeReading'
import { toScene } from '../../../src/experiment/toScene'
import { describeEnd } from '../../../src/experiment/wording'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { written } from './styles'

beforeAll(async () => void (await loadSandbox()))

const RIGHT = sampleCode('projection', 'javascript')
const withFirst = (lines) => RIGHT.replace('{', `{\n${lines}`)
const stepped = (experiment, fields) => setStepping(setPhysics(experiment, { solver: 'stepped' }), fields)
const coded = (code, experiment = starter, more = {}) =>
  stepped(experiment, { response: 'code', code, ...more })

function ranTo(experiment, time, options?) {
  const run = startRun(toScene(experiment))
  run.advance(time, options)
  return run
}

const near = (values) => [...values].map((value) => expect.closeTo(value, 9))

test.each([
  ['walls', false],
  ['periodic', true]
])('right code runs as the impulse does, in an arena with %s', (boundary, codeInPixels) => {
  const few = gas(20, { restitution: 0.8 })
  const scene = { ...few, arena: { ...few.arena, boundary } }
  const [own, builtIn] = [coded(RIGHT, scene, { codeInPixels }), stepped(scene, {})].map((e) => ranTo(e, 3))
  expect(own.collisions.balls).toBeGreaterThan(10)
  expect([...own.readBalls()]).toEqual(near(builtIn.readBalls()))
  expect([own.totals().dissipated, own.totals().solverError]).toEqual(near([builtIn.totals().dissipated, 0]))
})

test('the ledger books what wrong code makes', () => {
  const [a, b] = starter.balls
  const balls = [a, { ...b, position: [2, 0.9], velocity: [0, 0] }]
  // 1 kg at 2 m/s hands its velocity to 3 kg: 2 J become 6, and 2 kg·m/s become 6.
  const totals = ranTo(coded(written('vectors', ['mass-ignored']), { ...starter, balls }), 0.5).totals()
  expect([totals.kinetic, totals.solverError, ...totals.solverMomentumError]).toEqual(near([6, 4, 4, 0]))
})

test('a seek gives the same bits and the same console, whatever the code keeps or draws', () => {
  const code = withFirst(`calls++; Math.seen = (Math.seen ?? 0) + 1; kept.push(a.x)
    e = Math.random() / (calls * Math.seen * kept.length); console.log(e)`)
  const experiment = coded(`var calls = 0; const kept = []\n${code}`, gas(20))
  const straight = ranTo(experiment, 2)
  const recording = new Recording(startRun(toScene(experiment)))
  for (const time of [3, 0.5, 2.5, 2]) {
    finish(recording.seek(time))
    ranTo(coded(RIGHT), 1)
  }
  expect(recording.readBalls()).toEqual(straight.readBalls())
  expect(recording.printed).toEqual(straight.printed)
  expect(new Set(straight.printed.map(({ text }) => text)).size).toBeGreaterThan(10)
})

test('in pixels the code sees 100 to the metre, with y downward', () => {
  const run = ranTo(
    coded(withFirst('console.log(a.y, a.vx, b.radius)'), starter, { codeInPixels: true }),
    0.56
  )
  expect(run.printed[0].text).toBe('-90 200 30')
})

test.each([
  ['a.vx = 0 / 0; return', 'It set a.vx to NaN.'],
  ['b.y = 1e200; return', 'It set b.y to 1e+200.'],
  ['throw new Error("no")', 'Line 2: Error: no.'],
  ['while (true);', 'ran out of time']
])('“%s” ends the run with a message, and with the balls as they were', (line, message) => {
  const recording = new Recording(startRun(toScene(coded(withFirst(line)))))
  finish(recording.seek(2))
  expect(describeEnd(recording.ended, '')).toContain(message)
  expect(recording.time).toBeCloseTo(0.54, 1)
  expect([...recording.readBalls()].filter((_, at) => at % 4 > 1)).toEqual([2, 0, -1, 0])
  finish(recording.seek(0.25))
  expect([recording.ended, recording.readBalls()[0]]).toEqual([undefined, expect.closeTo(1.5, 9)])
})

test.each([
  ['a loop round a search', 'const s = "a".repeat(4e6); for (;;) s.includes("b")'],
  ['a loop round a copy', 'const bytes = new Uint8Array(8e6); for (;;) bytes.copyWithin(1, 0)'],
  ['one search', '"a".repeat(2e6).indexOf("a".repeat(1e6) + "b")'],
  ['a regular expression', '/(a+)+b/.test("a".repeat(60))'],
  ['a sort', 'Array(1e5).fill([big, "a".repeat(1e6)]).flat().sort()'],
  ['a huge length', 'Array.prototype.includes.call({ length: 2 ** 53 }, 1)'],
  ['a loop that catches', 'for (;;) try { big.split("b") } catch {} finally { continue }'],
  ['an error that cannot be told', 'throw { toJSON: () => [].lastIndexOf.call({ length: 2 ** 53 }) }']
])('%s runs out of time, and the same sandbox then runs right code', (_, line) => {
  const before = ranTo(coded(RIGHT), 1).readBalls()
  const { ended } = ranTo(coded(withFirst(`var big = "a".repeat(1e6); ${line}`)), 1)
  expect(ended.fault).toContain('ran out of time')
  expect(ranTo(coded(RIGHT), 1).readBalls()).toEqual(before)
})

test('code that is slow over every pair, or that would take for ever to read, ends the run too', () => {
  const slow = withFirst('const big = new Uint8Array(1e6); for (let i = 0; i < 300; i++) big.fill(i)')
  expect(ranTo(coded(slow, gas(20)), 100).ended.fault).toContain('too long over each pair')
  const nested = withFirst(`${'(f = '.repeat(60)}1${') => 1'.repeat(60)}`)
  expect(ranTo(coded(nested), 1).ended.fault).toContain('too deeply nested')
})

test('a sweep waits for an endless loop only once for each reader, and keeps what came before', async () => {
  const request = {
    vary: 'physics.restitution',
    from: 0,
    to: 1,
    count: 1001,
    results: ['end.kinetic'],
    until: 1
  }
  const plan = planSweep(coded(withFirst('while (e > 0.0015);')), request)
  const read = async (value) => takeReading(plan, value)
  let done = 0
  const { results, gaps } = await runSweep(plan, [read, read], (count) => (done = count))
  expect(done).toBeLessThanOrEqual(4)
  expect(results[0].values.map((value) => value !== null).lastIndexOf(true)).toBe(1)
  expect(gaps.map(({ reason }) => reason.startsWith('Not run')).indexOf(true)).toBe(1)
  expect(gaps).toHaveLength(999)
})

test('code that makes energy at every hit ends the run before the numbers overflow', () => {
  const few = gas(20)
  const wrapping = { ...few, arena: { ...few.arena, boundary: 'periodic' } }
  const run = ranTo(coded(withFirst('e = 1e5'), wrapping), 30)
  expect(run.ended.cause).toBe('code')
  expect(Number.isFinite(run.totals().kinetic)).toBe(true)
})

test.each([
  ['not-rotated-back', false],
  ['no-approach-test', true]
])('the case for %s, once opened, plays as Check says', async (mistake, codeInPixels) => {
  const experiment = coded(written('angles', [mistake]), starter, { codeInPixels })
  const [finding] = checkCode(await loadSandbox(), experiment.stepped.code, codeInPixels).report.findings
  let first
  ranTo(openCase(experiment, finding).experiment, 1, {
    onCollision: (collision) => void (first ??= collision)
  })
  const [x, y] = codeInPixels ? [0.01, -0.01] : [1, 1]
  expect(first.balls.flatMap(({ after }) => after)).toEqual(
    near(finding.actual.flatMap(({ vx, vy }) => [x * vx, y * vy]))
  )
})

test('the code is saved, even while another response is chosen, and the sheet tells its versions apart', () => {
  const idle = setPhysics(stepped(coded(RIGHT), { response: 'impulse' }), { solver: 'exact' })
  expect(readExperiment(writeExperiment(idle)).stepped.code).toBe(RIGHT)
  expect(differences([RIGHT, `${RIGHT} `, RIGHT].map((code) => coded(code)))).toMatchObject([
    { label: 'Code', values: ['version 1', 'version 2', 'version 1'] }
  ])
  const codeless = writeExperiment(coded(RIGHT)).replace(/,\s*"code": ".*"/, '')
  expect(() => readExperiment(codeless)).toThrow(/stepped\.code.*is missing/)
})
