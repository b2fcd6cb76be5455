// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that people have.
import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { chromiumPath, firefoxPath } from '../../build/browsers'

export interface Driver {
  goTo(address: string): Promise<unknown>
  reload(): Promise<unknown>
  evaluate(script, ...values): Promise<never>
  click(x: number, y: number): Promise<unknown>
  type(text: string): Promise<unknown>
  /** Answers the page's request for a file. */
  upload(path: string): Promise<unknown>
  /** Waits for a download, and gives its text. */
  downloaded(name: string): Promise<string>
  close(): Promise<unknown>
}

async function overPuppeteer(downloads: string, options): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1366, height: 900 } })
  const page = await browser.newPage()
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}))
  return {
    goTo: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values) as never,
    click: (x, y) => page.mouse.click(x, y),
    async type(text) {
      for (const key of text) await (key === '\n' ? page.keyboard.press('Enter') : page.keyboard.type(key))
    },
    upload: async (path) => (await page.waitForSelector('input[type=file]')).uploadFile(path),
    async downloaded(name) {
      const path = join(downloads, name)
      await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toMatch(/\}\n$/)
      return readFileSync(path, 'utf8')
    },
    close: () => browser.close()
  }
}

const chromium = (downloadPath: string) =>
  overPuppeteer(downloadPath, {
    executablePath: chromiumPath(),
    args: ['--no-sandbox'],
    downloadBehavior: { policy: 'allow', downloadPath }
  })

const firefox = (downloads: string) =>
  overPuppeteer(downloads, {
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      // Drivers turn this off, and a page on a disk would have more rights than it really has.
      'security.fileuri.strict_origin_policy': true
    }
  })

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as { port: number }
  await once(server.close(), 'close')
  return port
}

const ENTER = '\uE007'

async function webkit(downloads: string): Promise<Driver> {
  const port = await freePort()
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' })
  let base = `http://127.0.0.1:${port}`
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json()
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
  await expect(() => call('/status')).toPass()
  base += `/session/${(await call('/session', { capabilities: {} })).sessionId}`
  await call('/window/rect', { width: 1366, height: 960 })
  await call('/timeouts', { implicit: 15_000 })

  const evaluate = (script, ...args) =>
    call('/execute/sync', { script: `return (${script})(...arguments)`, args })
  const act = (source) => call('/actions', { actions: [source] })
  // Its driver cannot answer the question of where a download goes, so the file is taken as it is offered.
  const catchDownloads = () =>
    evaluate(() => {
      const { createObjectURL } = URL
      let last
      URL.createObjectURL = (blob) => createObjectURL((last = blob))
      HTMLAnchorElement.prototype.click = async function () {
        globalThis[this.download] = await last.text()
      }
    })
  return {
    goTo: (url) => call('/url', { url }).then(catchDownloads),
    reload: () => call('/refresh', {}).then(catchDownloads),
    evaluate,
    click: (x, y) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 }
        ]
      }),
    type: (text) =>
      act({
        type: 'key',
        id: 'keys',
        actions: [...text.replaceAll('\n', ENTER)].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value }))
        )
      }),
    async upload(text) {
      const [input] = Object.values(
        await call('/element', { using: 'css selector', value: 'input[type=file]' })
      )
      await call(`/element/${input}/value`, { text })
    },
    async downloaded(name) {
      const read = () => evaluate((name) => globalThis[name], name)
      await expect.poll(read).toBeTruthy()
      writeFileSync(join(downloads, name), await read())
      return read()
    },
    close: () => call('', undefined, 'DELETE').finally(() => server.kill())
  }
}

export const DRIVERS = { chromium, firefox, webkit }
