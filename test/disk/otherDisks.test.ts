// Stand-ins for what Windows, network drives and memory sticks do.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { newFolder } from '../main/folder'

// The library that retries takes hold of `rename` as it loads.
const rename = vi.spyOn(fs, 'rename')
const { PartialFile, writeWhole } = await import('../../src/disk/partialFile')
const { isSameFile } = await import('../../src/disk/paths')

let folder
const at = (name) => join(folder, name)
const failure = (code) => Object.assign(new Error(code), { code })

beforeEach(() => void (folder = newFolder()))
afterEach(() => {
  vi.restoreAllMocks()
  syncBuiltinESMExports()
})

test('a file is replaced once the virus scanner lets go of it', async () => {
  fs.writeFileSync(at('lab.carom'), 'old')
  const codes = ['EPERM', 'EBUSY', 'EACCES']
  codes.forEach(() => rename.mockImplementationOnce((_from, _to, done) => done(failure(codes.pop()))))
  await writeWhole(at('lab.carom'), [Buffer.from('new')])
  expect(codes).toEqual([])
  expect(fs.readFileSync(at('lab.carom'), 'utf8')).toBe('new')
  expect(fs.readdirSync(folder)).toEqual(['lab.carom'])
})

test.each([true, false])(
  'a new file yields to one that came meanwhile (the disk has links: %s)',
  async (hasLinks) => {
    if (!hasLinks) vi.spyOn(fs.promises, 'link').mockRejectedValue(failure('EPERM'))
    syncBuiltinESMExports()
    const [first, second] = await Promise.all(
      [1, 2].map(() => PartialFile.begin(at('new'), { mustBeNew: true }))
    )
    await first.write(Buffer.from('first'))
    await first.finish()
    await expect(second.finish()).rejects.toMatchObject({ code: 'EEXIST' })
    second.discard()
    expect(fs.readFileSync(at('new'), 'utf8')).toBe('first')
    expect(fs.readdirSync(folder)).toEqual(['new'])
  }
)

test.each([
  ['0 for all', () => ({ ino: 0n, mtimeNs: 0n, ctimeNs: 0n })],
  ['one for all', () => ({ ino: 7n, mtimeNs: 0n, ctimeNs: 0n })],
  ['one for all but folders', (found) => found.isFile() && { ino: 7n }]
])('files are told apart where the inode is %s', (_, reported) => {
  for (const [time, name] of ['a', 'b'].entries()) {
    fs.writeFileSync(at(name), name)
    fs.utimesSync(at(name), time, time)
  }
  fs.symlinkSync('a', at('link'))
  const { statSync } = fs
  vi.spyOn(fs, 'statSync').mockImplementation((path, options) => {
    const found = statSync(path, options)
    return Object.assign(found, reported(found))
  })
  syncBuiltinESMExports()
  expect(['a', 'link', 'b'].map((name) => isSameFile(at('a'), at(name)))).toEqual([true, true, false])
})

test('on a usual disk, a hard link is the same file and a copy is not', () => {
  fs.writeFileSync(at('a'), 'a')
  fs.linkSync(at('a'), at('link'))
  fs.cpSync(at('a'), at('copy'), { preserveTimestamps: true })
  expect(['link', 'copy', 'gone'].map((name) => isSameFile(at('a'), at(name)))).toEqual([true, false, false])
})
