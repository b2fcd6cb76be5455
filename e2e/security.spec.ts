import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from './app'

/** A server of the test's own, which counts everything that connects to it. */
async function listen() {
  const server = createServer((_request, response) => response.end('reached'))
  const seen = { connections: 0 }
  server.on('connection', () => seen.connections++).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/`, seen }
}

test('the page is sandboxed and isolated, with the bridge and no Node', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences()
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(app.page.url()).toBe('app://carom/index.html')
  expect(
    await app.page.evaluate(() => ['require', 'process', 'Buffer', 'carom'].filter((name) => name in window))
  ).toEqual(['carom'])
})

test('neither the page nor its session reaches the network', async ({ app }) => {
  const { url, seen } = await listen()
  const outcomes = await app.page.evaluate(async (url) => {
    const outcome = (target) =>
      new Promise((resolve) => {
        target.onerror = () => resolve('refused')
        target.onload = target.onopen = () => resolve('reached')
      })
    return Promise.all([
      fetch(url, { mode: 'no-cors' }).then(
        () => 'reached',
        () => 'refused'
      ),
      outcome(Object.assign(new Image(), { src: url })),
      outcome(new WebSocket(url.replace('http', 'ws')))
    ])
  }, url)
  expect(outcomes).toEqual(['refused', 'refused', 'refused'])

  // This one is outside the page's content security policy, so it tries the second fence.
  const fromSession = app.electron.evaluate(({ session }, url) => session.defaultSession.fetch(url), url)
  await expect(fromSession).rejects.toThrow(/ERR_BLOCKED_BY_CLIENT/)

  expect(seen.connections).toBe(0)
  await fetch(url)
  expect(seen.connections).toBe(1)
  expect(app.errors.splice(0).join()).toContain('Content Security Policy')
})

test('the page cannot leave, open a window, run inline script or get a permission', async ({ app }) => {
  const { url, seen } = await listen()
  expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull()
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied')
  const didRun = await app.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.didRun = true' }))
    return 'didRun' in window
  })
  expect(didRun).toBe(false)

  const wasPrevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    return new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
    )
  }, url)
  expect(wasPrevented).toBe(true)
  expect(seen.connections).toBe(0)
  expect(app.errors.splice(0).join()).toContain('Content Security Policy')
})

test("the app's scheme serves the page's own folder and nothing else", async ({ app }) => {
  const statusOf = (url) => app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url)
  expect(await statusOf('app://carom/index.html')).toBe(200)
  for (const up of ['../', '%2e%2e/', '..%2f', '..%5c']) {
    expect(await statusOf(`app://carom/${up}main/index.js`)).toBe(404)
  }
})
