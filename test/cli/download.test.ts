// The real installer of the `electron` package fetches a stand-in from a mirror on this machine.
import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { PYTHON } from '../../build/readers'
import { newFolder } from '../main/folder'
import { buildCommand } from './command'

describe.runIf(process.platform === 'linux')('fetching Electron', () => {
  const LOOPBACK = '127.0.0.1'
  let project, script, mirror, proxy, cache, isUp, tunnels, downloads
  const at = (path) => join(project, path)
  const addressOf = (server) => `${LOOPBACK}:${server.address().port}`

  function standIn(folder, words) {
    fs.mkdirSync(folder, { recursive: true })
    fs.writeFileSync(join(folder, 'electron'), `#!/bin/sh\necho ${words}\n`, { mode: 0o755 })
    return join(folder, 'electron')
  }
  const fromConda = () => standIn(join(cache, 'carom/electron-41.1.0'), 'older')

  beforeAll(async () => {
    project = fs.mkdtempSync(join(tmpdir(), 'carom-download-'))
    script = await buildCommand(at('out/cli'))
    const run = (program, line) => execFileSync(program, line.split(' '), { cwd: project, stdio: 'ignore' })
    standIn(project, 'current')
    run(PYTHON, '-m zipfile -c electron.zip electron')
    const zip = fs.readFileSync(at('electron.zip'))

    for (const name of ['package.json', 'install.js'])
      fs.cpSync(`node_modules/electron/${name}`, at(`node_modules/electron/${name}`))
    fs.symlinkSync(resolve('node_modules'), at('node_modules/electron/node_modules'))
    const { version } = JSON.parse(fs.readFileSync('node_modules/electron/package.json', 'utf8'))
    const sums = {
      [`electron-v${version}-linux-${process.arch}.zip`]: createHash('sha256').update(zip).digest('hex')
    }
    fs.writeFileSync(at('node_modules/electron/checksums.json'), JSON.stringify(sums))

    run(
      'openssl',
      `req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=mirror -addext subjectAltName=IP:${LOOPBACK}`
    )
    const [key, cert] = ['key', 'cert'].map((name) => fs.readFileSync(at(name)))
    mirror = https.createServer({ key, cert }, (_request, response) => {
      downloads++
      response.writeHead(isUp ? 200 : 503).end(zip)
    })
    proxy = http.createServer().on('connect', ({ url }, client) => {
      tunnels.push(url)
      const server = connect(mirror.address().port, LOOPBACK, () => client.write('HTTP/1.1 200 OK\r\n\r\n'))
      for (const [from, to] of [
        [client, server],
        [server, client]
      ])
        from.on('error', () => to.destroy()).pipe(to)
    })
    for (const server of [mirror, proxy]) await once(server.listen(0, LOOPBACK), 'listening')
  })
  afterAll(() => {
    for (const server of [mirror, proxy]) server.close()
    fs.rmSync(project, { recursive: true })
  })
  beforeEach(() => {
    cache = newFolder()
    isUp = true
    tunnels = []
    downloads = 0
    for (const name of ['dist', 'path.txt'])
      fs.rmSync(at(`node_modules/electron/${name}`), { recursive: true, force: true })
  })

  /** With nothing on the path, so no micromamba either. */
  function carom(variables = {}) {
    const env = {
      PATH: cache,
      DISPLAY: 'unused',
      XDG_CACHE_HOME: cache,
      ELECTRON_MIRROR: `https://${addressOf(mirror)}/`,
      NODE_EXTRA_CA_CERTS: at('cert'),
      ...variables
    }
    return new Promise((done) =>
      execFile(process.execPath, [script], { env }, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, started: stdout.trim(), stderr })
      )
    )
  }

  test.each(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy'])(
    'it goes by way of %s',
    async (name) => {
      expect(await carom({ [name]: `http://${addressOf(proxy)}` })).toMatchObject({ started: 'current' })
      expect(tunnels).toEqual([addressOf(mirror)])
    }
  )

  test('NO_PROXY is heeded', async () => {
    const variables = { HTTPS_PROXY: `http://${addressOf(proxy)}`, NO_PROXY: LOOPBACK }
    expect(await carom(variables)).toMatchObject({ started: 'current' })
    expect(tunnels).toEqual([])
  })

  test('the older build serves only until a download succeeds, and then none is tried', async () => {
    fromConda()
    isUp = false
    expect(await carom()).toMatchObject({ started: 'older', stderr: expect.stringContaining('failed') })
    isUp = true
    expect(await carom()).toMatchObject({ started: 'current' })
    expect(await carom()).toMatchObject({ started: 'current', stderr: '' })
    expect(downloads).toBe(2)
  })

  test('nothing is fetched for someone who has chosen an Electron', async () => {
    expect(await carom({ ELECTRON_EXEC_PATH: fromConda() })).toMatchObject({ started: 'older', stderr: '' })
    expect(downloads).toBe(0)
  })

  test('with none to be had, it says why and what to do', async () => {
    isUp = false
    const { status, stderr } = await carom()
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/could not be downloaded.*503.*ELECTRON_EXEC_PATH/s)
    ])
    expect(stderr).not.toMatch(/^\s+at /m)
  })
})
