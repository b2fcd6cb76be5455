import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { fileNamed, pathOf } from '../files'
import { expect, test } from '../web/tab'
import { DRIVERS, type Driver } from './drivers'

const carom = (...args) => String(execFileSync(process.execPath, ['out/cli/carom.js', ...args]))

const GAS = [
  '--count',
  '200',
  '--radius',
  '0.02',
  '--max-radius',
  '0.04',
  '--temperature',
  '0.05',
  '--seed',
  '7'
]

/** Through JSON again, since the command line prints no −0. */
const motionIn = (text) =>
  JSON.stringify(JSON.parse(text).balls.map(({ position, velocity }) => [position, velocity]))

/** Works the app with real clicks and keys. A control is found by its name. */
function handsOn(driver: Driver) {
  const find = (name) =>
    driver.evaluate((name) => {
      const names = (control) => [
        control.ariaLabel,
        control.labels?.[0]?.textContent,
        control.textContent,
        control.dataset.key
      ]
      const controls = [...document.querySelectorAll('button, input, select, [role^=menuitem]')]
      const control = (globalThis.found = controls.findLast((control) => names(control).includes(name)))
      if (!control || control.matches(':disabled, [aria-disabled]')) return null
      control.scrollIntoView({ block: 'nearest' })
      const { x, y, width, height } = control.getBoundingClientRect()
      const middle = [x + width / 2, y + height / 2]
      return control.contains(document.elementFromPoint(...middle)) ? middle : null
    }, name)
  async function press(...names) {
    for (const name of names) {
      let middle
      await expect.poll(async () => (middle = await find(name)), name).toBeTruthy()
      await driver.click(...(middle as [number, number]))
    }
  }
  async function enter(name, text) {
    await press(name)
    await expect.poll(() => driver.evaluate(() => document.activeElement.tagName)).toBe('INPUT')
    await driver.evaluate(() => (document.activeElement as HTMLInputElement).select())
    await driver.type(`${text}\n`)
  }
  async function choose(name, value) {
    await expect.poll(() => find(name), name).toBeTruthy()
    await driver.evaluate(
      (value) =>
        void Object.assign(globalThis.found, { value }).dispatchEvent(new Event('change', { bubbles: true })),
      value
    )
  }
  const textOf = (selector) =>
    expect.poll(() => driver.evaluate((selector) => document.querySelector(selector)?.textContent, selector))
  /** The system's own dialogs are beyond a driver's reach. */
  const withoutDialogs = () =>
    driver.evaluate(() => {
      globalThis.showOpenFilePicker = globalThis.showSaveFilePicker = undefined
      HTMLInputElement.prototype.click = () => {}
    })
  async function saveAs(name) {
    await withoutDialogs()
    await press('File menu', 'saveAs')
    await textOf('.question').toContain('downloads')
    await enter('Name', name)
    await textOf('title').toBe(`${name} – Carom`)
    return driver.downloaded(name)
  }
  return { press, enter, choose, textOf, withoutDialogs, saveAs }
}

for (const [browser, start] of Object.entries(DRIVERS))
  for (const edition of ['site', 'page on a disk'])
    test(`${browser}, ${edition}: a gas is filled, played, saved and reopened, to the command line’s bits`, async ({
      site
    }) => {
      const made = fileNamed('made.carom', carom('new', 'gas', ...GAS))
      carom('page', fileNamed('starter.carom'), '--set', 'title=Sent', '--out', pathOf('page.html'))
      const address = edition === 'site' ? site.secure : pathToFileURL(pathOf('page.html')).href
      mkdirSync(pathOf('downloads'))
      const driver = await start(pathOf('downloads'))
      const { press, enter, choose, textOf, withoutDialogs, saveAs } = handsOn(driver)
      try {
        await driver.goTo(address)
        await textOf('title').toContain(edition === 'site' ? 'Glancing blow' : 'Sent')
        await press('Play')
        await textOf('[role=timer]').toMatch(/^[1-9]/)

        await press('File menu', 'new')
        await textOf('title').toBe('Untitled – Carom')
        await press('Fill')
        await choose('Amount', 'count')
        await choose('Motion', 'temperature')
        const fields = {
          Count: 200,
          'Radius of each': 0.02,
          'Largest radius': 0.04,
          'Temperature kT': 0.05,
          Seed: 7
        }
        for (const [name, value] of Object.entries(fields)) await enter(name, value)
        await press('Add balls')
        await textOf('title').toBe('Untitled (edited) – Carom')
        expect(JSON.parse(await saveAs('gas.carom')).balls).toEqual(
          JSON.parse(carom('new', '--from', made)).balls
        )

        await press('File menu', 'new')
        await textOf('title').toBe('Untitled – Carom')
        await withoutDialogs()
        await press('File menu', 'open')
        await driver.upload(pathOf('downloads/gas.carom'))
        await textOf('title').toBe('gas.carom – Carom')
        await enter('Go to a time', 5)
        await textOf('[role=timer]').toMatch(/^5\.0+ s/)
        await press('Edit menu', 'startFromHere')
        await textOf('title').toBe('gas.carom (edited) – Carom')

        await driver.reload()
        await textOf('title').toBe('gas.carom (edited) – Carom')
        const printed = carom('run', made, '--until', '5', '--json')
        expect(JSON.parse(printed).collisions.balls).toBeGreaterThan(1000)
        expect(motionIn(await saveAs('later.carom'))).toBe(motionIn(printed))
      } finally {
        await driver.close()
      }
    })
