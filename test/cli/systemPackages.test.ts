import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'

describe.runIf(existsSync('/etc/debian_version'))('on Debian', () => {
  let folder
  const program = (name, script) =>
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  const aptCalls = () => readFileSync(join(folder, 'calls'), 'utf8').split('\n').filter(Boolean)

  // The path holds only stand-ins, so nothing is really installed.
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'carom-system-'))
    vi.stubEnv('PATH', folder)
    writeFileSync(join(folder, 'calls'), '')
    program('apt-get', `echo "$@" >> ${folder}/calls`)
    program('ldd', 'echo "libc.so.6 => /lib/libc.so.6"; echo "libnss3.so => not found"')
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
    rmSync(folder, { recursive: true })
  })

  async function prepareAs(userId) {
    vi.spyOn(process, 'getuid').mockReturnValue(userId)
    vi.spyOn(console, 'error').mockReturnValue()
    vi.resetModules()
    const { missingLibraries, satisfy } = await import('../../src/cli/runtime/systemPackages')
    satisfy(missingLibraries('electron'))
  }

  test('root has missing libraries installed', async () => {
    await prepareAs(0)
    expect(aptCalls()).toEqual([expect.stringMatching(/update$/), expect.stringMatching(/satisfy.*libnss3/)])
  })

  test('anyone else is given the command', async () => {
    await expect(prepareAs(1000)).rejects.toThrow(/lacks libnss3\.so\..*sudo apt-get satisfy.*libnss3/s)
    expect(aptCalls()).toEqual([])
  })

  test('a failed install stops the start', async () => {
    program('apt-get', 'exit 100')
    await expect(prepareAs(0)).rejects.toThrow(/lacks libnss3\.so/)
  })

  test('a complete system is left alone', async () => {
    program('ldd', 'echo "libnss3.so => /lib/libnss3.so"')
    await prepareAs(0)
    expect(aptCalls()).toEqual([])
  })
})
