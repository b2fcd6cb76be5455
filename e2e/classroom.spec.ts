import { writeFileSync } from 'node:fs'
import { expect, test } from './app'
import { ballAt, button, expectFields, field, isInked, openScene, sceneOf, type } from './editor'
import { fileWith, tab } from './panels'
import { clock, goToTime, readLedger } from './plots'

const PAIR = [ballAt(1, 1, 0.2, { velocity: [1, 0] }), ballAt(2, 1)]

test('hidden results keep back the answers in the notes, but never while they are written', async ({
  launch
}) => {
  const { page } = await openScene(launch, {
    balls: PAIR,
    notes: 'Which one stops?',
    view: { hideResults: true }
  })
  await tab(page, 'Notes').click()
  await field(page, 'Notes').click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('\nAnswer: the first.')
  await expect(field(page, 'Notes')).toHaveValue('Which one stops?\nAnswer: the first.')

  await field(page, 'Title').click()
  await expect(page.getByText('Which one stops?', { exact: true })).toBeVisible()
  expect(await page.content()).not.toContain('the first.')
  await page.locator('#side').getByRole('button', { name: 'Reveal' }).click()
  await expect(field(page, 'Notes')).toHaveValue('Which one stops?\nAnswer: the first.')
})

test('the notes give way to a collision, and come back on a rewind', async ({ app: { page } }) => {
  await tab(page, 'Notes').click()
  await button(page, 'Next collision').click()
  await expect(page.getByRole('heading', { name: 'Collision 1' })).toBeVisible()
  await button(page, 'Reset').click()
  await expect(field(page, 'Notes')).toBeVisible()
})

test('a ball picked while the notes show gives its values, and picking nothing gives the notes back', async ({
  app: { page }
}) => {
  const scene = sceneOf(page)
  await tab(page, 'Notes').click()
  await scene.drag([1, 0.9], [0.6, 0.9])
  await expect(field(page, 'Notes')).toBeVisible()
  await scene.click([3.1, 1.3])
  await type(page, { Mass: '5' })
  await page.keyboard.press(']')
  const explained = page.getByRole('heading', { name: 'Collision 1' })
  await expect(explained).toBeVisible()
  await isInked(scene, [2.45, 1.3]).toBe(true)
  await scene.click([2.45, 1.3])
  await expect(explained).toBeVisible()
  await button(page, 'Reset').click()
  await expectFields(page, { Mass: '5' })
  await scene.click([2, 0.2])
  await expect(field(page, 'Notes')).toBeVisible()

  await scene.click([3.1, 1.3])
  await expectFields(page, { Mass: '5' })
  await page.keyboard.press('Escape')
  await expect(field(page, 'Notes')).toBeVisible()
})

test('a worksheet’s values go in with their own units, typed or pasted', async ({ app }) => {
  const { page } = app
  await type(page, { Mass: '250 g', Radius: '12 cm', 'Velocity x': '18 km/h' })
  await expectFields(page, { Mass: '0.25', Radius: '0.12' })
  await expect(field(page, 'Speed')).toHaveValue(/^5\.0*$/)

  const table = 'Name\tx (cm)\ty (cm)\tr (cm)\tMass [g]\nPuck\t200\t40\t10\t170,5\n'
  await app.electron.evaluate(({ clipboard }, table) => clipboard.writeText(table), table)
  await sceneOf(page).click([2, 1.8])
  await page.keyboard.press('ControlOrMeta+V')
  await expect(page.getByRole('heading', { name: 'Ball Puck' })).toBeVisible()
  await expectFields(page, { x: '2.00', y: '0.40', Mass: '0.1705' })
})

test('a pasted table with no masses takes the experiment’s density', async ({ launch }) => {
  const { app, page, scene } = await openScene(launch, { physics: { density: 100 } })
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('x\ty\tr\n2\t1\t0.1\n'))
  await scene.click([1, 1])
  await page.keyboard.press('ControlOrMeta+V')
  // 100 kg/m² × π × (0.1 m)².
  await expectFields(page, { Mass: '3.1416' })
})

test('a file’s faults are named rightly, and leave with it', async ({ app }) => {
  const { page } = app
  const broken = test.info().outputPath('broken.carom')
  writeFileSync(broken, '{')
  await app.answerDialogs(broken, fileWith({ balls: [ballAt(1, 1), ballAt(1.1, 1), ballAt(5, 1)] }))
  await app.clickMenu('open')
  await expect(page.getByRole('alert')).toContainText('could not be opened')
  await app.clickMenu('open')
  await expect(page.getByRole('alert')).toHaveText([/^A and B overlap, and C is not within the walls/])
})

test('with large type on a small projector, the canvas keeps its size and the ledger is whole', async ({
  app
}) => {
  const { page } = app
  await app.resize(1280, 720)
  const height = async () => (await sceneOf(page).canvas.boundingBox()).height
  const before = await height()
  await app.clickMenu('largeType')
  await page.waitForFunction(() => innerWidth === 1024)
  await expect.poll(async () => (1.25 * (await height())) / before).toBeGreaterThan(0.95)
  await expect(page.getByRole('row', { name: /^Accounted for/ }).last()).toBeInViewport({ ratio: 1 })
})

test('a pen drags a ball, on a dense display that is drawn in full detail', async ({ app: { page } }) => {
  const scene = sceneOf(page)
  const device = await page.context().newCDPSession(page)
  await device.send('Emulation.setDeviceMetricsOverride', {
    width: 1280,
    height: 720,
    deviceScaleFactor: 2,
    mobile: false
  })
  const densities = (layers) => layers.map((layer) => Math.round(layer.width / layer.clientWidth))
  await expect
    .poll(async () => new Set(await scene.canvas.locator('canvas').evaluateAll(densities)))
    .toEqual(new Set([2]))

  for (const [type, place] of [
    ['mousePressed', [0.9, 0.9]],
    ['mouseMoved', [0.9, 1.2]],
    ['mouseMoved', [0.9, 1.5]],
    ['mouseReleased', [0.9, 1.5]]
  ]) {
    const [x, y] = await scene.pixel(place)
    await device.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      pointerType: 'pen'
    })
  }
  await expectFields(page, { x: '1.00', y: '1.50' })
})

test('a view fitted to a long flight closes in again on a rewind', async ({ launch }) => {
  const { page, scene } = await openScene(launch, { arena: { boundary: 'open' }, balls: PAIR })
  await goToTime(page, 50)
  await button(page, 'Fit').click()
  await button(page, 'Reset').click()
  await expect(clock(page)).toHaveText('0.000 s')
  await scene.click([2, 1])
  await expect(page.getByRole('heading', { name: 'Ball B' })).toBeVisible()
})

test('a whole crowd is edited in one step, and a bad value leaves it as it was', async ({ launch }) => {
  const balls = Array.from({ length: 12_000 }, (_, i) =>
    ballAt(0.5 + (i % 120), 0.5 + Math.floor(i / 120), 0.2, { mass: 1 })
  )
  const { page } = await openScene(launch, { arena: { width: 120, height: 100 }, balls })
  const kinetic = async () => (await readLedger(page)).Energy?.Kinetic
  await page.keyboard.press('ControlOrMeta+A')
  await type(page, { Speed: '2' })
  await expect.poll(kinetic).toBe('24000')
  await type(page, { Mass: '1e70' })
  await expect(field(page, 'Mass')).toHaveAccessibleDescription('Must be at most 1×10⁶⁰ kg.')
  await page.keyboard.press('Escape')
  await expectFields(page, { Mass: '1' })
  await button(page, 'Undo change velocity').click()
  await expect.poll(kinetic).toMatch(/^0(\.0+)?$/)
})

test('straight after a value is entered, Space plays and ] goes to the collision', async ({
  app: { page }
}) => {
  await type(page, { 'Between balls': '0.75' })
  await page.keyboard.press('Space')
  await expect(button(page, 'Pause')).toBeVisible()
  await page.keyboard.press('Home')
  await expect(clock(page)).toHaveText('0.000 s')
  await type(page, { Mass: '2 kg' })
  await page.keyboard.press(']')
  await expect(page.locator('#side').getByText('A with B at 0.533 s, e = 0.75')).toBeVisible()
})

test('overlaps in a crowd are marked in red once the run has met one', async ({ launch }) => {
  const crowd = Array.from({ length: 25_000 }, (_, i) =>
    ballAt(0.01 + (i % 125) / 125, 0.01 + Math.floor(i / 125) / 125, 0.002)
  )
  const { page, scene } = await openScene(launch, {
    balls: [...crowd, ballAt(3, 1, 0.3), ballAt(3.1, 1, 0.3)]
  })
  // A crowd's own blue has no red in it.
  await expect.poll(async () => (await scene.inkAt([3.05, 1.1]))[0]).toBeGreaterThan(50)
  await expect(page.getByRole('alert')).toContainText(/^\w+ and \w+ overlap/)

  // From one blocked set-up straight to another.
  await scene.click([3.35, 1])
  await type(page, { x: '0.5' })
  const covered = crowd.filter(({ position: [x, y] }) => Math.hypot(x - 0.5, y - 1) < 0.302).length
  await expect(page.getByRole('alert')).toContainText(`${(covered + 1).toLocaleString('en')} balls overlap`)
})
