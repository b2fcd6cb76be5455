import { existsSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { button, choice, expectFields, field, sceneOf, type } from './editor'
import { awkward, beginExport, FORMULA, MARKUP, readCsv, readPdf, readPng, readXyz } from './exports'
import { drop, expectTitle, fileNamed, pathOf, savedWidth, typeWidth, width } from './files'
import { openExperiment } from './playing'
import { clock, goToTime, jumpsOf, readLedger, readPlot, valueAt } from './plots'
import { expect, onBothHosts, test } from './web/tab'

/*
 * A (1 kg, radius 0.2) leaves (1.2, 0.7) at (3, 0); B (2 kg, radius 0.3) leaves (2.6, 1) at (−1, 0); e = 0.5.
 * They touch when 0.4 apart in x, at t = 1/4, with n = (0.8, 0.6), closing along it at 3.2 m/s.
 * The impulse is (1 + e) · ⅔ · 3.2 = 3.2, so A leaves at (0.44, −1.92) and B at (0.28, 0.96).
 * Kinetic energy falls from 4.5 + 1 to 1.94 + 1, by ½ · ⅔ · (1 − e²) · 3.2² = 2.56.
 * A then meets the floor after 0.5 / 1.92 s more, and takes 3.84 kg·m/s from it.
 */
const FLOOR_TIME = 0.25 + 0.5 / 1.92
const near = (value) => expect.closeTo(value, 9)
const jump = (time, from, to) => ({ time: near(time), from: near(from), to: near(to) })

async function written(path) {
  await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true)
  return path
}

async function expectResults(page) {
  await goToTime(page, 0.7)
  const until = (points) => jumpsOf(points).filter(({ time }) => time <= 0.7)
  const energy = await readPlot(page, 'Energy')
  expect(until(energy.Kinetic)).toEqual([jump(0.25, 5.5, 2.94)])
  expect(until(energy.A)).toEqual([jump(0.25, 4.5, 1.94)])
  expect([0, 0.7].map((time) => valueAt(energy.B, time))).toEqual([near(1), near(1)])
  expect([0, 0.7].map((time) => valueAt(energy['Accounted for'], time))).toEqual([near(5.5), near(5.5)])

  const momentum = await readPlot(page, 'Momentum')
  expect([0, 0.7].map((time) => valueAt(momentum.x, time))).toEqual([near(1), near(1)])
  expect(until(momentum.y)).toEqual([jump(FLOOR_TIME, 0, 3.84)])
  expect(valueAt(momentum['A y'], 0.7)).toEqual(near(1.92))
  expect(valueAt(momentum['y, walls included'], 0.7)).toEqual(near(0))

  await expect
    .poll(() => readLedger(page))
    .toEqual({
      Energy: { Kinetic: '2.940', 'Lost in collisions': '2.560', 'Accounted for': '5.500' },
      Momentum: { Balls: '1.000, 3.840', 'Given to walls': '0.000, −3.840', 'Accounted for': '1.000, 0.000' }
    })
}

onBothHosts(() => {
  test('a collision is drawn with the mouse, run, plotted, saved and reopened', async ({ launch }) => {
    const path = test.info().outputPath('lab.carom')
    const app = await launch()
    const { page } = app
    await app.resize(1280, 720)
    const scene = sceneOf(page)

    await test.step('replace B with a new ball, whose mass follows its area until one is typed', async () => {
      await scene.click([3.1, 1.3])
      await page.keyboard.press('Delete')
      await button(page, 'Ball').click()
      await scene.click([3, 1.4])
      await expectFields(page, { x: '3.00', y: '1.40', Speed: '0.00', Radius: '0.20', Mass: '1.2566' })
      await scene.drag([3, 1.17], [3, 1.07])
      await expectFields(page, { Radius: '0.30', Mass: '2.8274' })
      await type(page, { Mass: '2' })
      await expect(page.getByRole('checkbox', { name: 'Mass follows area' })).not.toBeChecked()
    })

    // The starter's arrows reach as far as a ball goes in 0.3 s.
    await test.step('drag both balls, and draw their velocities', async () => {
      await scene.drag([3, 1.4], [2.6, 1])
      await scene.drag([3.06, 1], [2.3, 1])
      await expectFields(page, { x: '2.60', y: '1.00', 'Velocity x': '−1.00', Direction: '180' })
      await scene.drag([1, 0.9], [1.2, 0.7])
      await scene.drag([1.8, 0.7], [2.1, 0.7])
      await expectFields(page, { x: '1.20', y: '0.70', 'Velocity x': '3.00', 'Velocity y': '0.00' })
      await page.keyboard.press('ControlOrMeta+Z')
      await expectFields(page, { 'Velocity x': '2.00' })
      await app.clickMenu('redo')
      await expectFields(page, { 'Velocity x': '3.00' })
    })

    await test.step('set the arena and the restitution', async () => {
      await type(page, { Width: '5', 'Between balls': '0,5' })
      await choice(page, 'Open').click()
      await choice(page, 'Walls').click()
    })

    await test.step('play, pause, change speed, reset and step', async () => {
      await page.keyboard.press('Space')
      await expect(clock(page)).not.toHaveText('0.000 s')
      await button(page, 'Pause').click()
      await button(page, 'Reset').click()
      await expect(clock(page)).toHaveText('0.000 s')
      await button(page, 'Step forward').click()
      await expect(clock(page)).toHaveText('0.017 s')
      await app.clickMenu('slower')
      await expect(page.getByText('0.5×')).toBeVisible()
      await app.clickMenu('faster')
    })

    await test.step('read the plots and the ledger', () => expectResults(page))

    await test.step('save the set-up, which the run has not changed', async () => {
      await app.answerDialogs(path)
      await page.keyboard.press('ControlOrMeta+S')
      await expect(page.getByText('Edited')).toBeHidden()
      await written(path)
      const { arena, physics, balls } = JSON.parse(readFileSync(path, 'utf8'))
      expect({ arena, physics }).toMatchObject({
        arena: { width: 5, height: 2 },
        physics: { restitution: 0.5 }
      })
      expect(balls).toEqual([
        { name: 'A', position: [1.2, 0.7], velocity: [3, 0], radius: 0.2, mass: 1 },
        { name: 'B', position: [2.6, 1], velocity: [-1, 0], radius: 0.3, mass: 2 }
      ])
      await Promise.all([page.waitForEvent('close'), app.requestClose()])
    })

    await test.step('reopen it to the same experiment', async () => {
      const { page } = await launch(path)
      await expect(field(page, 'Width')).toHaveValue('5')
      await sceneOf(page, [5, 2]).click([2.7, 1.1])
      await expectFields(page, { x: '2.60', y: '1.00', 'Velocity x': '−1.00', Radius: '0.30', Mass: '2' })
      await expectResults(page)
    })
  })

  test('a dropped table is imported once changes are saved, and its balls are copied and pasted', async ({
    launch
  }) => {
    const app = await launch()
    const { page } = app
    await typeWidth(app, '6')
    await app.answerDialogs('Save', pathOf('wide.carom'))
    await drop(app, fileNamed('three.csv', 'x,y,vx,vy,radius\n1,1,1,0,0.1\n2,1,0,0,0.1\n3,2,0,0,0.1\n'))
    await expect(page.getByText('Imported 3 balls from “three.csv”.')).toBeVisible()
    expect(savedWidth(await written(pathOf('wide.carom')))).toBe(6)

    await sceneOf(page).canvas.focus()
    for (const key of ['A', 'C', 'V']) await page.keyboard.press(`ControlOrMeta+${key}`)
    await expectTitle(app, 'three (edited)')
    await app.answerDialogs(pathOf('six.carom'))
    await app.clickMenu('save')
    await expectTitle(app, 'six.carom')
    expect(JSON.parse(readFileSync(await written(pathOf('six.carom')), 'utf8')).balls).toHaveLength(6)
  })

  test('a run goes out as tables, a picture, a report and a web page that plays from the disk', async ({
    launch,
    visit
  }) => {
    const { app } = await openExperiment(launch, awkward)
    async function exported(kind, name, fields?) {
      await beginExport(app, kind, pathOf(name), fields)
      await written(pathOf(name))
      await expect(app.page.getByText('Exporting')).toBeHidden()
      return pathOf(name)
    }
    // The starter's balls meet at 8/15 s, and have 3.5 J between them.
    expect(readCsv(await exported('collisions', 'hits.csv', { Until: 0.6 }))).toMatchObject([
      { 'time (s)': near(8 / 15), ball: `'${FORMULA}`, other: MARKUP }
    ])
    const frames = readXyz(await exported('trajectory', 'run.xyz', { Until: 1, Every: 0.5 }))
    expect(frames.map(({ kinetic }) => kinetic)).toEqual([near(3.5), near(3.5), near(3.5)])
    const picture = readPng(readFileSync(await exported('picture', 'scene.png', {})))
    expect(picture.find([0x00, 0x72, 0xb2]).count).toBeGreaterThan(1000)
    const report = readPdf(await exported('report', 'report.pdf', { 'Your name': 'Group 4' })).join()
    for (const words of [awkward.title, 'Group 4', MARKUP, '0.533']) expect(report).toContain(words)
    expect(report).not.toContain('Tools')

    const { page } = await visit(pathToFileURL(await exported('page', 'lab.html')).href)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(awkward.title)
    await goToTime(page, 0.7)
    expect((await readLedger(page)).Energy.Kinetic).toBe('3.500')
  })

  test('unsaved work comes back after a crash', async ({ launch }) => {
    const app = await launch(fileNamed('lab.carom'))
    await typeWidth(app, '7')
    await expect.poll(() => app.unsavedCopies()).toBe(1)
    await app.kill()
    const next = await app.restart(undefined, 'Recover')
    await expectTitle(next, 'lab.carom (edited)')
    await expect(width(next)).toHaveValue('7')
  })
})
