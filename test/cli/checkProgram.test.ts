import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { checkProgram } from '../../src/cli/check/checkProgram'
import { sampleCode } from '../../src/experiment/code/samples'

const folder = mkdtempSync(join(tmpdir(), 'carom-check-'))
afterAll(() => rmSync(folder, { recursive: true }))
vi.spyOn(console, 'error').mockImplementation(() => {})

const PYTHON = process.platform === 'win32' ? 'python' : 'python3'
const [, ADAPTER] = /```python\n(.*?)```/s.exec(readFileSync('docs/guide/code.md', 'utf8'))
const RIGHT = sampleCode('projection', 'python')

function causesIn(game, adapter = ADAPTER) {
  writeFileSync(join(folder, 'game.py'), game)
  writeFileSync(join(folder, 'adapter.py'), adapter)
  const { passed, findings } = checkProgram([PYTHON, '-B', join(folder, 'adapter.py')])
  expect(passed).toBe(findings.length === 0)
  return findings.map(({ cause }) => cause)
}

test.each(['projection', 'basis', 'vector'] as const)(
  'the guide’s adapter passes Explain’s %s form',
  (form) => {
    expect(ADAPTER.trim().split('\n')).toHaveLength(10)
    expect(causesIn(sampleCode(form, 'python'))).toEqual([])
  }
)

test('a program’s mistakes are named, whatever else it prints, and though it dies of coincident centres', () => {
  const wrong = RIGHT.replace('if distance == 0:', 'if print(vars(a)):').replace('ua <= ub', 'False')
  expect(causesIn(wrong)).toEqual(['no-approach-test', 'coincident-centres'])
})

test('it may answer NaN, or say that it is always elastic', () => {
  expect(causesIn(RIGHT.replace('return', 'a.vx = math.nan; return'))).toEqual(['coincident-centres'])
  const elastic = ADAPTER.replace('pair["e"]', '1')
  expect(causesIn(RIGHT, elastic)).toEqual(['restitution-ignored'])
  expect(causesIn(RIGHT, elastic.replace('vars(b)', 'vars(b), "e": 1'))).toEqual([])
})

test('one that cannot be run is refused, with its own words', () => {
  expect(() => causesIn(RIGHT.replace('a.mass', 'a.weight'))).toThrow(/0 answers.*status 1.*weight/s)
  expect(() => causesIn(RIGHT, 'print("hello")')).toThrow(/0 answers.*It printed: hello/s)
  expect(() => checkProgram([join(folder, 'absent')])).toThrow('There is no such program.')
})
