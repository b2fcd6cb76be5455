import { expect, test } from './app'
import { ballAt, button, choice, expectFields, field, openScene, saved, type } from './editor'
import { exported, readPdf } from './exports'
import { tab } from './panels'
import { goToTime } from './plots'
import { list, pick, readRows } from './runs'

const fit = (page) => page.getByRole('group', { name: 'Fit' })

async function addColumn(page, formula) {
  await button(page, 'Add column').click()
  await field(page, 'Formula').fill(formula)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

async function analyse(page, kind) {
  await button(page, 'Analyse').first().click()
  await list(page, 'Fit').selectOption(kind)
  await page.keyboard.press('Escape')
}

test('a lab of velocity changes against mass ratio ends in a fitted line, with nothing copied by hand', async ({
  launch
}) => {
  const balls = [ballAt(1, 1, 0.2, { velocity: [2, 0], mass: 1 }), ballAt(2, 1, 0.2, { mass: 2 })]
  const { app, page, scene } = await openScene(launch, { physics: { track: true, restitution: 0.8 }, balls })
  await app.resize(1280, 720)
  await scene.click([1, 1])
  await tab(page, 'Runs').click()
  const masses = ['1/2', '2*sin(30°)', '1 kg + 500 g', '√4', '3', '2²']
  for (const [index, Mass] of masses.entries()) {
    await type(page, { Mass })
    await goToTime(page, 0.4)
    await expect.poll(async () => (await readRows(page, 'Lab sheet'))[index]).toContain('1: A with B')
  }
  for (const name of ['Run 1', 'Run 6'])
    await expect(field(page, `Name of ${name}`)).toBeInViewport({ ratio: 1 })

  await addColumn(page, 'mA / mB')
  await addColumn(page, '-dvB / dvA')
  await button(page, 'Graph').click()
  await pick(page, 'against', 'mA / mB')
  await analyse(page, 'line')
  // Momentum is kept, so the two ratios are equal.
  await expect(fit(page)).toContainText('a = 1.000 ± 0b = 0.000 ± 0')
  const drawn = await page
    .getByRole('img', { name: '−ΔvB / ΔvA against mA / mB' })
    .evaluate(({ chart }) => chart.data.datasets[0].data)
  expect(drawn).toEqual(
    [0.25, 0.5, 0.75, 1, 1.5, 2].map((x) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(x, 9) }))
  )

  // Where every x is the same, the fit says so, and can still be changed.
  await pick(page, 'against', 'Velocity before, A (m/s)')
  await expect(page.getByText('This fit needs 2 values of x')).toBeVisible()
  await expect(button(page, 'Analyse')).toBeVisible()
  await pick(page, 'against', 'mA / mB')

  // A mass that was weighed carries its uncertainty into the ratio.
  await page
    .getByRole('table', { name: 'Lab sheet' })
    .getByRole('button', { name: 'A', exact: true })
    .first()
    .click()
  await page.getByRole('menuitemcheckbox', { name: 'Type values by hand' }).click()
  await type(page, { 'Mass, A of Run 1': '500 +- 20 g' })
  await expect(field(page, 'Mass, A of Run 2')).toBeFocused()
  await expect.poll(async () => (await readRows(page, 'Lab sheet'))[0]).toContain('0.250 ± 0.010')

  expect((await saved(app)).sheet).toMatchObject({
    fit: 'line',
    added: [{ formula: 'mA / mB' }, { formula: '−ΔvB / ΔvA' }]
  })
  const text = readPdf(await exported(app, 'report', 'report.pdf', {}))
    .join(' ')
    .replace(/\s+/g, '')
  for (const words of [
    'Linefit:y=ax+b,a=1.000±0,b=0.000±0;6points',
    'Residuals',
    'ΔvB:Changeinvelocity,B',
    '†0.5±0.02'
  ])
    expect(text).toContain(words)
})

test('a ball is aimed, its plot is read and fitted, and an input is solved for', async ({ launch }) => {
  const balls = [ballAt(1, 1, 0.2, { velocity: [2, 0], mass: 1 }), ballAt(2, 1, 0.2, { mass: 1 })]
  const { app, page, scene } = await openScene(launch, { arena: { boundary: 'open' }, balls })
  await scene.click([1, 1])
  await page.getByRole('button', { name: /^Details / }).click()
  await type(page, { 'Angle of the normal': '30' })
  await expectFields(page, { 'Offset from B': '−0.2', y: '0.80' })

  // Of its 2 J, A keeps sin² 30°. They meet at 0.33 s, and the plot shows 2 s.
  await goToTime(page, 1)
  const { x, y, width, height } = await page.locator('.line-plot-area').first().boundingBox()
  await page.mouse.move(x + width / 4, y + height / 2)
  await expect(page.getByRole('table', { name: 'Values' })).toContainText('Kinetic2.000 JA0.500 JB1.500 J')
  await page.mouse.down()
  await page.mouse.move(x + width / 20, y + height / 2, { steps: 2 })
  await page.mouse.up()
  await list(page, 'Line to read').selectOption('A')
  await expect(page.getByRole('region', { name: 'Range' })).toContainText('Change−1.500 J')
  await button(page, 'Analyse').first().click()
  await type(page, { 'Range from': '500 ms', 'Range to': '0.9' })
  await page.keyboard.press('Escape')
  await expect(page.getByRole('region', { name: 'Range' })).toContainText(
    'Mean0.500 JSlope0.000 J/sArea0.200 J·s'
  )
  await button(page, 'Fit').and(page.locator('.plot-reading *')).click()
  await expect(fit(page)).toContainText('b = 0.500 ± 0 J')

  await tab(page, 'Runs').click()
  await choice(page, 'Solve for').click()
  await pick(page, 'Find', 'Angle of the normal, A')
  await pick(page, 'so that', 'Speed after, B')
  await type(page, { equals: '1' })
  await button(page, 'Solve').click()
  await expect(page.getByText('Angle of the normal, A = 60°')).toBeVisible()
  await button(page, 'Use').click()
  await expectFields(page, { 'Angle of the normal': '60' })

  await button(page, 'Results fill the window').click()
  await expect(scene.canvas).toBeHidden()
  await page.keyboard.press('Control+Shift+F')
  await expect(scene.canvas).toBeVisible()
  const text = readPdf(await exported(app, 'report', 'report.pdf', {}))
    .join(' ')
    .replace(/\s+/g, '')
  expect(text).toContain('LinefittoAfrom0.5to0.9s:y=ax+b,a=0.000±0J/s,b=1.500±0J')
})
