import { expect, test } from 'vitest'
import { decodeFile } from '../../../src/experiment/import/decodeFile'
import { starter } from '../../../src/experiment/starter'
import { writeExperiment } from '../../../src/experiment/writeExperiment'

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const PDF = Buffer.from('%PDF-1.4\n%\xd3\xeb\xe9\xe1\n1 0 obj\n', 'latin1')
const SAVED = writeExperiment({ ...starter, title: 'Stoß {schräg}' })

test.each([
  ['scene.png', PNG, /^This is not a Carom experiment\. Carom opens .*\.carom.*\.csv/],
  ['report.pdf', PDF, /^This is not a Carom experiment\. Carom opens/],
  ['report.carom', PDF, /^This is not a Carom experiment\. Carom opens/],
  ['notes.md', Buffer.from('# Notes'), /^This is not a Carom experiment\. Carom opens/],
  ['package.json', Buffer.from('{ "name": "x" }'), /^This is not a Carom experiment.*Carom opens/],
  ['balls.xlsx', Buffer.from('PK\x03\x04'), /not a Carom experiment.*Save the sheet as CSV/],
  ['scene.csv', PNG, /^This is not a text file.*Carom opens/]
])('%s is told what it is not, and what opens', (name, bytes, message) => {
  expect(() => decodeFile(name, bytes)).toThrow(message)
})

test('a file that is cut at any byte is said to be cut short, even if zeros fill the rest', () => {
  const bytes = Buffer.from(SAVED.trimEnd())
  for (let length = 1; length < bytes.length; length++)
    expect(() => decodeFile('a.carom', bytes.subarray(0, length)), `${length}`).toThrow(
      /damaged: it is cut short/
    )
  expect(() => decodeFile('a.carom', bytes.fill(0, 200))).toThrow(/damaged: it is cut short/)
})

test.each([
  ['"version": 2,', '"version": 2', /on line 4, at "\\"title/],
  ['"version": 2,', '"version": 2,,', /on line 3, at ","/],
  ['"version": 2,', '"version": 2.,', /on line 3, at "2\.,"/],
  ['"version"', 'version', /on line 3, at "version: 2,"/],
  ['{', '// Mine\n{', /on line 1, at "\/\/ Mine"/],
  [/$/, '}', /not valid JSON on line \d+, at "}"/]
])('a slip in editing is shown at its place: %#', (sound, slip, message) => {
  expect(() => decodeFile('a.carom', Buffer.from(SAVED.replace(sound, slip)))).toThrow(message)
})
