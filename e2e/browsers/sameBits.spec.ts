import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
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
      const controls = [...document.querySelectorAll('button, input, select, [role^=menuitem], [role=tab]')]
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
  async function open(path) {
    await withoutDialogs()
    await press('File menu', 'open')
    await driver.upload(path)
    await textOf('title').toBe(`${basename(path)} – Carom`)
  }
  /** Makes the state at a whole number of seconds the set-up, so that it can be saved. */
  async function startFrom(seconds) {
    await enter('Go to a time', seconds)
    await textOf('[role=timer]').toMatch(RegExp(`^${seconds}\\.0+ s`))
    await press('Edit menu', 'startFromHere')
    await textOf('title').toContain('(edited)')
  }
  return { press, enter, choose, textOf, saveAs, open, startFrom }
}

/** 1 kg at 2 m/s meets 3 kg at rest, under a function that takes the masses to be equal. */
const WITH_CODE = {
  format: 'carom',
  version: 2,
  physics: { solver: 'stepped' },
  arena: { width: 10, height: 4 },
  stepped: { response: 'code', code: readFileSync('test/reference/code/mass-ignored.js', 'utf8') },
  balls: [
    { position: [1, 2], velocity: [2, 0], radius: 0.2, mass: 1 },
    { position: [2, 2], velocity: [0, 0], radius: 0.2, mass: 3 }
  ]
}

for (const [browser, start] of Object.entries(DRIVERS))
  for (const edition of ['site', 'page on a disk'])
    test(`${browser}, ${edition}: a gas, links and a user’s code run to the command line’s bits`, async ({
      site
    }) => {
      const made = fileNamed('made.carom', carom('new', 'gas', ...GAS))
      carom('page', fileNamed('starter.carom'), '--set', 'title=Sent', '--out', pathOf('page.html'))
      const address = edition === 'site' ? site.secure : pathToFileURL(pathOf('page.html')).href
      mkdirSync(pathOf('downloads'))
      const driver = await start(pathOf('downloads'))
      const { press, enter, choose, textOf, saveAs, open, startFrom } = handsOn(driver)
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
        await open(pathOf('downloads/gas.carom'))
        await startFrom(5)

        await driver.reload()
        await textOf('title').toBe('gas.carom (edited) – Carom')
        const printed = carom('run', made, '--until', '5', '--json')
        expect(JSON.parse(printed).collisions.balls).toBeGreaterThan(1000)
        expect(motionIn(await saveAs('later.carom'))).toBe(motionIn(printed))

        // A double pendulum is chaotic, so one wrong bit on the way would show.
        const linked = fileNamed('linked.carom', readFileSync('test/reference/links/double.carom', 'utf8'))
        await open(linked)
        await startFrom(5)
        expect(motionIn(await saveAs('swung.carom'))).toBe(
          motionIn(carom('run', linked, '--until', '5', '--json'))
        )

        const coded = fileNamed('coded.carom', JSON.stringify(WITH_CODE))
        await open(coded)
        await press('Code', 'Check')
        await textOf('[aria-label=Findings]').toContain('It takes the masses to be equal')
        await startFrom(1)
        const after = await saveAs('collided.carom')
        // Carom's own response would give −1 and 1 m/s.
        expect(JSON.parse(after).balls.map(({ velocity }) => velocity[0])).toEqual([0, 2])
        expect(motionIn(after)).toBe(motionIn(carom('run', coded, '--until', '1', '--json')))
      } finally {
        await driver.close()
      }
    })
