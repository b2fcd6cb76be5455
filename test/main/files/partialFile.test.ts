import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { PartialFile } from '../../../src/main/files/partialFile'

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

test('an old file stays until the new one is whole, and keeps its link and its privacy', async () => {
  const folder = newFolder()
  const [path, link] = [join(folder, 'run.csv'), join(folder, 'link.csv')]
  writeFileSync(path, 'old', { mode: 0o600 })
  symlinkSync(path, link)
  const file = await PartialFile.begin(link)
  await file.write(Buffer.from('....ab'))
  await file.write(Buffer.from('head'), 0)
  await file.write(Buffer.from('cd'))
  expect(readFileSync(path, 'utf8')).toBe('old')
  await file.finish()
  expect(readFileSync(path, 'utf8')).toBe('headabcd')
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect(readdirSync(folder)).toEqual(['link.csv', 'run.csv'])
})

test('a folder is refused', async () => {
  await expect(PartialFile.begin(newFolder())).rejects.toThrow('It is a folder')
})
