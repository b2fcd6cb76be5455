import { expect, test } from './app'
import { ballAt, button, openScene } from './editor'
import { readClipboard, readCollisionTable } from './panels'

const GLANCING = [
  ballAt(1, 0.9, 0.2, { velocity: [2, 0], mass: 1 }),
  ballAt(3, 1.2, 0.3, { velocity: [-1, 0], mass: 3 })
]

/** Runs in the page. Keeps, on each canvas, what has been written since it was last cleared. */
function recordWriting() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.written = []
    clearRect.apply(this, box)
  }
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
    this.canvas.written?.push({ text, x, y, width: this.measureText(text).width })
    fillText.call(this, text, x, y, ...rest)
  }
}

/** Opens a scene at its first collision. `reads` waits for these labels, and checks that no two overlap. */
async function atCollision(launch, keys) {
  const { app, page, scene } = await openScene(launch, keys)
  const layer = scene.canvas.locator('canvas').last()
  const written = () => layer.evaluate((canvas) => canvas.written ?? [])
  await page.evaluate(recordWriting)
  await page.keyboard.press(']')
  async function reads(...texts) {
    await expect
      .poll(async () => (await written()).map(({ text }) => text))
      .toEqual(expect.arrayContaining(texts))
    const labels = await written()
    const overlap = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < 10
    expect(labels.filter((a, i) => labels.slice(0, i).some((b) => overlap(a, b)))).toEqual([])
  }
  return {
    app,
    page,
    scene,
    layer,
    reads,
    written,
    texts: async () => (await written()).map(({ text }) => text)
  }
}

test('a glancing blow is labelled in the lab, and from the centre of mass', async ({ launch }) => {
  const { page, reads } = await atCollision(launch, { balls: GLANCING })
  await reads('normal', 'tangent', 'before 2.000 m/s', 'after 2.332 m/s', 'after 0.721 m/s')
  await reads('impulse 3.600 kg·m/s', 'n′ −2.000', 't −1.200')
  // The centre moves at −0.25 m/s, and from there an elastic collision changes no speed.
  await button(page, 'Frame of reference: Lab frame').click()
  await page.getByText('Centre-of-mass frame').click()
  await reads('before 2.250 m/s', 'after 2.250 m/s', 'before 0.750 m/s', 'after 0.750 m/s')
})

test('long names are written in corners, along walls and in a row', async ({ launch }) => {
  const named = (name, x, y, velocity = [0, 0]) =>
    ballAt(x, y, 0.08, { name: `${name} is a ball with a very long name`, velocity })
  const balls = [
    named('Pat', 0.08, 0.08, [1, 0]),
    named('Quin', 3.92, 1.92, [-0.1, 0]),
    named('Rae', 0.08, 1, [0.5, 0]),
    named('Sam', 2, 0.08),
    named('Tam', 2.16, 0.08),
    named('Una', 2.32, 0.08)
  ]
  const { reads } = await atCollision(launch, { balls })
  await reads(...balls.map(({ name }) => expect.stringMatching(`^${name[0]}.*…$`)))
})

test('a wall gives back half the speed at restitution 0.5', async ({ launch }) => {
  const { reads } = await atCollision(launch, {
    balls: [ballAt(1, 1, 0.2, { velocity: [2, 0], mass: 2 })],
    walls: [{ from: [2, 0.5], to: [2, 1.5], restitution: 0.5 }]
  })
  await reads('before 2.000 m/s', 'after 1.000 m/s', 'impulse 6.000 kg·m/s')
})

test('the stepped solver shows its overlap, and shares the correction by inverse mass', async ({
  launch
}) => {
  // After six frames the centres are (0.2, 0.3) apart: 0.3606 m, of the 0.5 m at which they touch.
  const stepping = { physics: { solver: 'stepped' }, stepped: { timeStep: 0.1 } }
  const { reads } = await atCollision(launch, { balls: GLANCING, ...stepping })
  await reads('overlap 0.139 m', 'moved 0.105 m', 'moved 0.0349 m')
})

test('hidden results leave no trace of the outcome on the canvas', async ({ launch }) => {
  const pictures = []
  for (const restitution of [1, 0.2]) {
    const keys = { balls: GLANCING, physics: { restitution }, view: { hideResults: true } }
    const { app, page, layer, reads } = await atCollision(launch, keys)
    await button(page, 'Show').click()
    await page.getByRole('menuitemcheckbox', { name: 'Momentum diagram' }).click()
    await reads('Before', 'before 2.000 m/s')
    expect(await app.menuItem('startFromHere')).toMatchObject({ enabled: false })
    pictures.push(await layer.evaluate((canvas) => canvas.toDataURL()))
  }
  expect(pictures[0] === pictures[1]).toBe(true)
})

test('hidden results keep back what the balls bring to a later collision', async ({ launch }) => {
  const { app, page, reads, texts } = await atCollision(launch, {
    balls: GLANCING,
    view: { hideResults: true }
  })
  await app.clickMenu('show.momentumDiagram')
  await reads('Before', 'before 2.000 m/s')
  await page.keyboard.press(']')
  await expect(page.getByRole('heading', { name: 'Collision 2' })).toBeVisible()
  await reads('normal', 'At the start')
  expect((await texts()).filter((text) => /^(before|after|[nt]′? )/i.test(text))).toEqual([])
  expect((await readCollisionTable(page)).A).toMatchObject({ 'v (m/s)': ['?', '?'], 'KE (J)': ['?', '?'] })
  await button(page, 'Copy table').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^Ball\tMass \(kg\)\r?\nA\t1\r?\n/)

  await page.keyboard.press('x')
  await reads('before 2.332 m/s')
})

test('a bullet and its block leave at one speed, in the same digits', async ({ launch }) => {
  const { texts, reads } = await atCollision(launch, {
    physics: { track: true, stick: true },
    balls: [ballAt(1, 1, 0.05, { velocity: [100, 0], mass: 0.02 }), ballAt(2, 1, 0.2, { mass: 0.48 })]
  })
  await reads('before 100.0 m/s')
  expect((await texts()).filter((text) => text.startsWith('after'))).toEqual([
    'after 4.000 m/s',
    'after 4.000 m/s'
  ])
})

test('in a cradle, the last ball moves only when its turn has come', async ({ launch }) => {
  const row = [2, 2.4, 2.8].map((x) => ballAt(x, 1))
  const { page, reads, texts } = await atCollision(launch, {
    physics: { track: true },
    balls: [ballAt(1, 1, 0.2, { velocity: [1, 0] }), ...row]
  })
  await reads('before 1.000 m/s', 'after 1.000 m/s')
  expect(await texts()).not.toContain('1.000 m/s')
  await expect(page.getByText('More follows in this same instant')).toBeVisible()
  await page.keyboard.press('.')
  await reads('1.000 m/s')
})

test('each speed is written on its own ball’s side, head-on or glancing', async ({ launch }) => {
  for (const y of [1, 1.15]) {
    const balls = [ballAt(1, 1, 0.2, { velocity: [1, 0] }), ballAt(2.6, y, 0.2, { velocity: [-0.6, 0] })]
    const { scene, reads, written } = await atCollision(launch, { balls })
    await reads('before 1.000 m/s', 'before 0.600 m/s')
    // They touch near x = 2.2 m.
    const contact = (await scene.pixel([2.2, 1]))[0] - (await scene.canvas.boundingBox()).x
    const xOf = async (text) => (await written()).find((label) => label.text === text).x
    expect(await xOf('before 1.000 m/s')).toBeLessThan(contact)
    expect(await xOf('before 0.600 m/s')).toBeGreaterThan(contact)
  }
})

test('a collision of small balls has few labels, and offers a close-up with them all', async ({ launch }) => {
  const balls = [
    ballAt(1, 0.99, 0.02, { velocity: [2, 0], mass: 1 }),
    ballAt(1.2, 1.02, 0.03, { velocity: [-1, 0], mass: 3 })
  ]
  const { page, reads, texts } = await atCollision(launch, { balls })
  await reads('after 2.332 m/s')
  expect(await texts()).not.toContain('tangent')
  await button(page, 'Zoom to contact').click()
  await reads('tangent', 'before 2.000 m/s', 'before 1.000 m/s', 'after 2.332 m/s', 'after 0.721 m/s')
  await reads('impulse 3.600 kg·m/s')
  await button(page, 'Zoom back').click()
  await expect.poll(texts).not.toContain('tangent')
})
