import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { clearPartialFiles, PartialFile, writeWhole } from '../../src/disk/partialFile'
import { newFolder } from '../main/folder'

test.each([0o600, 0o666])(
  'an old file stays until the new one is whole, and keeps its link and mode %i',
  async (mode) => {
    const folder = newFolder()
    const [path, link] = [join(folder, 'run.csv'), join(folder, 'link.csv')]
    writeFileSync(path, 'old')
    chmodSync(path, mode)
    symlinkSync(path, link)
    const file = await PartialFile.begin(link)
    await file.write(Buffer.from('....ab'))
    await file.write(Buffer.from('head'), 0)
    await file.write(Buffer.from('cd'))
    expect(readFileSync(path, 'utf8')).toBe('old')
    await file.finish()
    expect(readFileSync(path, 'utf8')).toBe('headabcd')
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
    expect(statSync(path).mode & 0o777).toBe(mode)
    expect(readdirSync(folder)).toEqual(['link.csv', 'run.csv'])
  }
)

test('a link to a file that is gone makes that file again', async () => {
  const folder = newFolder()
  symlinkSync('target', join(folder, 'link'))
  await writeWhole(join(folder, 'link'), [Buffer.from('new')])
  expect(readFileSync(join(folder, 'target'), 'utf8')).toBe('new')
})

test('a folder is refused, and so is a link to itself', async () => {
  const folder = newFolder()
  await expect(PartialFile.begin(folder)).rejects.toThrow('It is a folder')
  symlinkSync('loop', join(folder, 'loop'))
  await expect(PartialFile.begin(join(folder, 'loop'))).rejects.toThrow('ELOOP')
})

test('a later start clears what was never finished, and nothing else', async () => {
  const [notes, folder] = [newFolder(), newFolder()]
  await clearPartialFiles(notes)
  await writeWhole(join(folder, 'whole'), [Buffer.from('old')])
  const abandoned = await PartialFile.begin(join(folder, 'whole'))
  await abandoned.write(Buffer.from('half'))
  writeFileSync(join(folder, '.carom-another.part'), 'of another user')
  expect(readdirSync(folder)).toHaveLength(3)

  await clearPartialFiles(notes)
  expect(readdirSync(folder)).toEqual(['.carom-another.part', 'whole'])
  expect(readFileSync(join(folder, 'whole'), 'utf8')).toBe('old')
  expect(readdirSync(notes)).toEqual([])
  abandoned.discard()
})
