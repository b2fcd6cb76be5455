import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Journal } from '../../../src/main/recovery/journal'
import { newFolder } from '../folder'

const snapshot = (time, parts) => ({
  state: {
    name: 'Ä\n\u2028',
    edited: true,
    time,
    origin: {},
    outline: { text: '{}', ids: Object.keys(parts) }
  },
  parts
})

const newJournal = () => new Journal(join(newFolder(), 'copy'))

test('cut off at any byte, or with any byte wrong, it gives a state that was written, or none', async () => {
  const journal = newJournal()
  const [first, second] = [snapshot(1, { a: '[1]', b: '"é"' }), snapshot(2, { a: '[1]', c: '[3]' })]
  await journal.write(first)
  const { size } = statSync(journal.path)
  await journal.write(second)
  const bytes = readFileSync(journal.path)
  expect(await journal.read()).toEqual(second)
  for (let place = 0; place < bytes.length; place++) {
    writeFileSync(journal.path, bytes.subarray(0, place))
    expect(await journal.read()).toEqual(place < size ? undefined : first)
    writeFileSync(journal.path, bytes.with(place, bytes[place] ^ 1))
    expect([first, second, undefined]).toContainEqual(await journal.read())
  }
})

test('a part is written once, and the file stays bounded', async () => {
  const journal = newJournal()
  const text = JSON.stringify('x'.repeat(200_000))
  await journal.write(snapshot(0, { kept: text }))
  await journal.write(snapshot(1, { kept: text }))
  expect(statSync(journal.path).size).toBeLessThan(201_000)
  for (let time = 2; time < 30; time++) {
    await journal.write(snapshot(time, { kept: text, [`part${time}`]: text }))
    expect(statSync(journal.path).size).toBeLessThan(2_200_000)
  }
  expect((await journal.read()).state.time).toBe(29)
})

test('a file that was removed meanwhile is written whole', async () => {
  const journal = newJournal()
  await journal.write(snapshot(1, { a: '[1]' }))
  rmSync(journal.path)
  await journal.write(snapshot(2, { a: '[1]' }))
  expect(await journal.read()).toEqual(snapshot(2, { a: '[1]' }))
})
