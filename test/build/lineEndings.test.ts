import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../build/writeFiles'
import { newFolder } from '../main/folder'

test('Git, set up as on Windows, changes no byte of code, pictures or tables', () => {
  const folder = newFolder()
  const fromExcel = Buffer.from('name;x\r\nK\xfcgel;0,5\r\n', 'latin1')
  const files = {
    '.gitattributes': readFileSync('.gitattributes'),
    'src/a.ts': Buffer.from('one\ntwo\n'),
    'build/package/linux/carom': Buffer.from('#!/bin/sh\nexit\n'),
    'test/fixtures/version1/a.carom': Buffer.from('{\n}\n'),
    'docs/images/a.webp': readFileSync('docs/images/sweep.webp'),
    'test/reference/import/a.txt': fromExcel,
    'test/reference/ordinary/a.csv': fromExcel,
    'e2e/a.tsv': fromExcel
  }
  writeFiles(folder, files)
  for (const line of ['init', 'add .', 'checkout-index --all --prefix=copy/'])
    execFileSync('git', ['-c', 'core.autocrlf=true', ...line.split(' ')], { cwd: folder, stdio: 'ignore' })
  for (const [path, bytes] of Object.entries(files))
    expect(readFileSync(join(folder, 'copy', path)).equals(bytes), path).toBe(true)
})
