// What these cost at full size is measured by bench/files.ts.
import { afterEach, expect, test, vi } from 'vitest'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { readExperiment } from '../../../src/experiment/readExperiment'

afterEach(() => vi.restoreAllMocks())

const HEAD = '{"format":"carom","version":1,"arena":{"width":4,"height":2},\n'
const BALL = '{"position":[1,1],"radius":1}'
const MILLION = 1_000_000
const many = (item, count) => `[${`${item},`.repeat(count - 1)}${item}]`
const runOf = (keys) =>
  `{"name":"A","record":{"duration":1,"collisionCount":0,"setup":{"arena":{"width":4,"height":2}${keys}}}}`

test.each([
  [() => '['.repeat(3 * MILLION), /not a Carom experiment/],
  [
    () => `${HEAD}"balls":${'['.repeat(3 * MILLION)}`,
    /^Ball 1 begins with \[+… on line 2\. It must be an object/
  ],
  [
    () => `${HEAD}"balls":${many('{}', MILLION)}}`,
    /^Ball 1: position is missing on line 2\. It must be two numbers/
  ],
  [() => `${HEAD}"balls":${many('{"r":1}', MILLION)}}`, /^Ball 1 has the unknown key "r" on line 2.*radius/],
  [() => `${HEAD}"balls":${many(BALL, 500_001)}}`, /^balls is too long.*at most 500,000 balls/],
  [
    () => `${HEAD}"balls":[{"position":${many(0, 2 * MILLION)}}]}`,
    /^Ball 1: position is too long.*two numbers/
  ],
  [() => `${HEAD}"joined":${many(many('"A"', 1000), 1000)}}`, /^Joined group 501 is too long/],
  [
    () => `${HEAD}"notes":"${'a'.repeat(3 * MILLION)}"}`,
    /^notes begins with "a+….*at most 100000 characters/
  ],
  [() => `${HEAD}"physics":{"density":${'1'.repeat(3 * MILLION)}}}`, /^physics.density begins with 1+…/],
  [() => `${HEAD}${'"title":"",'.repeat(MILLION)}}`, /"title" comes a second time on line 2/],
  [() => `${HEAD}"runs":${many(runOf(`,"balls":${many(BALL, 450_000)}`), 4)}}`, /kept runs.*limit of 128 MB/]
])('a large file is refused without being parsed: %#', (make, message) => {
  const parse = vi.spyOn(JSON, 'parse')
  expect(() => readExperiment(make())).toThrow(message)
  expect(parse).not.toHaveBeenCalled()
})

test('a large file may spell its keys with escapes, but not give one twice that way', () => {
  const padded = (keys) => `${HEAD}${keys}${' '.repeat(3 * MILLION)}}`
  expect(readExperiment(padded('"t\\u0069tle":"a\\\\"')).title).toBe('a\\')
  expect(() => readExperiment(padded('"title":"a","t\\u0069tle":"b"'))).toThrow(/second time/)
  expect(() => readExperiment(padded('"title":"a",'))).toThrow(/not valid JSON/)
})

const TABLE = 'x,y,r\n1,1,1\n'

test.each([
  [() => TABLE + '\r'.repeat(2 * MILLION), /limit of 1,100,000 lines/],
  [() => TABLE + ','.repeat(21 * MILLION), /limit of 20,000,000 cells/],
  [() => TABLE + ','.repeat(3 * MILLION), /Row 3 is over a million characters/],
  [() => `${TABLE}"${'2,2,2\n'.repeat(MILLION / 2)}`, /Row 3 is over a million.*quotation mark/],
  [() => `x y r\n${'1 '.repeat(MILLION)}`, /Row 2 is over a million characters/],
  [() => `${TABLE}${'1'.repeat(5000)},1,1`, /Row 3 has a cell of more than the limit/]
])('a large table is refused: %#', (make, message) => {
  expect(() => readBallTable(make())).toThrow(message)
})

test('a table is the same wherever its reading is cut, and after all the empty rows of a spreadsheet', () => {
  const names = Array.from({ length: 20_000 }, (_, i) => `${'x, "y" '.repeat(10)}${i}`)
  const rows = names.map((name, i) => `"${name.replaceAll('"', '""')}" ,${i % 2},0,1\r\n`)
  const { balls } = readBallTable(
    `name,x,y,r\r\n${rows.join('')}${',,,\r\n'.repeat(1_048_575 - rows.length)}`
  ).experiment
  expect(balls.map(({ name }) => name).join()).toBe(names.join())
})
