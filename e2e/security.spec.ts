import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'
import { expect, test } from './app'
import { openHelp } from './help'
import { latestWorker } from './workers'

/** Servers of the test's own, on loopback, which count all that comes to them. */
async function listen() {
  const seen = { connections: 0, datagrams: 0 }
  const tcp = createServer((_request, response) => response.end('reached'))
  const udp = createSocket('udp4')
  tcp.on('connection', () => seen.connections++).unref()
  udp.on('message', () => seen.datagrams++).unref()
  await once(tcp.listen(0, '127.0.0.1'), 'listening')
  await once(udp.bind(0, '127.0.0.1'), 'listening')
  const hosts = { tcp: `127.0.0.1:${tcp.address().port}`, udp: `127.0.0.1:${udp.address().port}` }
  const url = `http://${hosts.tcp}/`

  /** Sends one of each itself, which shows that the servers hear, and that nothing was still on its way. */
  async function expectNothingCame() {
    udp.send('own', udp.address().port, '127.0.0.1')
    await Promise.all([once(udp, 'message'), fetch(url)])
    expect(seen).toEqual({ connections: 1, datagrams: 1 })
  }
  return { hosts, url, expectNothingCame }
}

/** Everywhere that a script could run. */
async function scopesOf(app) {
  // Others come and go, but the one that runs the experiment stays.
  return { page: app.page, worker: await latestWorker(app.page, 'runWorker'), help: await openHelp(app) }
}

/** The page reports what it refuses as errors, which would fail the test. */
const expectRefusalsLogged = (app) => expect(app.errors.splice(0).join()).toContain('Content Security Policy')

test('no window or worker has Node, and only the lab has the bridge', async ({ app }) => {
  const { page, worker, help } = await scopesOf(app)
  const powers = () => ['require', 'process', 'Buffer', 'carom'].filter((name) => name in globalThis)
  expect(await page.evaluate(powers)).toEqual(['carom'])
  expect(await worker.evaluate(powers)).toEqual([])
  expect(await help.evaluate(powers)).toEqual([])

  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getLastWebPreferences())
  )
  const confined = {
    sandbox: true,
    contextIsolation: true,
    webSecurity: true,
    nodeIntegration: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    webviewTag: false
  }
  expect(preferences).toMatchObject([confined, confined])
})

test('no window or worker reaches the network', async ({ app }) => {
  const { page, worker, help } = await scopesOf(app)
  const { hosts, url, expectNothingCame } = await listen()

  for (const scope of [page, worker, help]) {
    const outcomes = await scope.evaluate(async ({ tcp, udp }) => {
      const opened = (target) =>
        new Promise((resolve, reject) => Object.assign(target, { onopen: resolve, onerror: reject }))
      const attempts = [
        () => fetch(`http://${tcp}`, { mode: 'no-cors' }),
        () => import(`http://${tcp}/module.js`),
        () => opened(new WebSocket(`ws://${tcp}`)),
        () => opened(new EventSource(`http://${tcp}`)),
        () => new WebTransport(`https://${udp}`).ready
      ]
      return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(
        ({ status }) => status
      )
    }, hosts)
    expect(outcomes).toEqual(Array(5).fill('rejected'))
  }

  // A content security policy has no say in the first two of these.
  for (const scope of [page, help]) {
    await scope.evaluate(async ({ tcp, udp }) => {
      const add = (tag, attributes) =>
        document.body.append(Object.assign(document.createElement(tag), attributes))
      add('link', { rel: 'preconnect', href: `http://${tcp}` })
      const urls = [`stun:${udp}`, `turn:${udp}`, `turn:${tcp}?transport=tcp`]
      const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] })
      add('img', { src: `http://${tcp}` })
      add('iframe', { src: `http://${tcp}` })
      navigator.sendBeacon(`http://${tcp}`)
      peer.createDataChannel('out')
      await peer.setLocalDescription()
      // A server that was reached would keep it waiting for an answer.
      await new Promise((done) => {
        peer.onicecandidate = ({ candidate }) => candidate ?? done()
        setTimeout(done, 3000)
      })
    }, hosts)
  }

  const fromSession = app.electron.evaluate(({ session }, url) => session.defaultSession.fetch(url), url)
  await expect(fromSession).rejects.toThrow(/ERR_BLOCKED_BY_CLIENT/)

  await expectNothingCame()
  expectRefusalsLogged(app)
})

test('no window can leave, open another, run inline script or get a permission', async ({ app }) => {
  const { page, help } = await scopesOf(app)
  const { url, expectNothingCame } = await listen()

  for (const [scope, other] of [
    [page, help],
    [help, page]
  ]) {
    expect(await scope.evaluate((url) => window.open(url), url)).toBeNull()
    expect(await scope.evaluate(() => Notification.requestPermission())).toBe('denied')
    const didRun = await scope.evaluate(() => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.didRun = true' }))
      return 'didRun' in window
    })
    expect(didRun).toBe(false)

    const window = await app.electron.browserWindow(scope)
    for (const address of [url, other.url()]) {
      const wasPrevented = await window.evaluate(({ webContents }, address) => {
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`)
        return new Promise((resolve) =>
          webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
        )
      }, address)
      expect(wasPrevented, address).toBe(true)
    }
  }
  await expectNothingCame()
  expectRefusalsLogged(app)
})

test('no window or worker reads a path that the user did not choose', async ({ app }, testInfo) => {
  const { page, worker, help } = await scopesOf(app)
  const path = testInfo.outputPath('private.carom')
  writeFileSync(path, '{ "format": "carom", "version": 1, "arena": { "width": 1, "height": 1 } }')
  const url = pathToFileURL(path).href

  for (const scope of [page, worker, help]) {
    await expect(scope.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch')
  }
  const fromSession = app.electron.evaluate(({ session }, url) => session.defaultSession.fetch(url), url)
  await expect(fromSession).rejects.toThrow(/ERR_FAILED/)

  const answers = await page.evaluate(async (path) => {
    const { readFile, openDroppedFiles } = window.carom
    const calls = [readFile(path), readFile('length'), readFile(99), openDroppedFiles([new File([], path)])]
    return (await Promise.allSettled(calls)).map(({ value }) => value?.bytes)
  }, path)
  expect(answers).toEqual(Array(4).fill(undefined))
  expect(await page.evaluate(() => Object.keys(window.carom).filter((name) => /path/i.test(name)))).toEqual(
    []
  )
  expect(await app.title()).not.toContain('private')
  expectRefusalsLogged(app)
})

test('the page writes nowhere but where a dialog said', async ({ app }, testInfo) => {
  const [kept, made] = ['kept.carom', 'made.csv'].map((name) => testInfo.outputPath(name))
  writeFileSync(kept, 'as it was')
  await app.page.evaluate(
    async ([kept, made]) => {
      const { adopt, saveFile, beginExport, writeExport, finishExport } = window.carom
      const bytes = new Uint8Array([1])
      await adopt(kept).catch(() => {})
      await saveFile(bytes, { chooseName: false, path: kept })
      await beginExport('csv', made)
      await writeExport(bytes)
      await finishExport()
    },
    [kept, made]
  )
  expect(await app.dialogs()).toMatchObject([{ kind: 'save' }, { kind: 'save' }])
  expect(readFileSync(kept, 'utf8')).toBe('as it was')
  expect(existsSync(made)).toBe(false)

  const wasDownloadPrevented = await app.electron.evaluate(({ BrowserWindow, session }) => {
    const link = `Object.assign(document.createElement('a'), { href: 'data:,a', download: 'a.txt' })`
    void BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(`${link}.click()`)
    return new Promise((resolve) =>
      session.defaultSession.once('will-download', (event) => resolve(event.defaultPrevented))
    )
  })
  expect(wasDownloadPrevented).toBe(true)
})

test('main refuses a call whose arguments are of the wrong kind', async ({ app }) => {
  for (const [name, ...values] of [
    ['saveFile', 'text', { chooseName: true }],
    ['writeExport', new Uint8Array(1), -1],
    ['beginExport', 'exe', 'subject'],
    ['chooseFile', 'any'],
    ['setMenu', [{ role: 'toggleDevTools' }]],
    ['setAppearance', { theme: 'dark', zoom: 1e9 }],
    ['copyText', {}]
  ]) {
    const call = app.page.evaluate(([name, values]) => window.carom[name](...values), [name, values])
    await expect(call).rejects.toThrow(`Refused the call ${name}`)
  }
})

test("the app's scheme serves the folders of the page and of Help, and nothing else", async ({ app }) => {
  const statusOf = (url) => app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url)
  expect(await statusOf('app://carom/index.html')).toBe(200)
  expect(await statusOf('app://help/user-guide.html')).toBe(200)
  for (const host of ['carom', 'help']) {
    for (const up of ['../', '%2e%2e/', '..%2f', '..%5c']) {
      expect(await statusOf(`app://${host}/${up}main/index.js`)).toBe(404)
    }
  }
})
