import { readFileSync, writeFileSync } from 'node:fs'
import { EXAMPLES } from '../src/experiment/examples/catalog'
import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect, test } from './app'

test('an example guards unsaved changes, and opens as an untitled copy with its notes', async ({
  launch
}) => {
  const file = test.info().outputPath('mine.carom')
  writeFileSync(file, writeExperiment(starter))
  const app = await launch(file)
  await app.page.getByRole('textbox', { name: 'Width' }).fill('7')
  await app.page.getByRole('button', { name: 'Examples' }).click()
  await expect(app.page.getByRole('dialog').getByRole('option')).toHaveCount(EXAMPLES.length)

  const explosion = app.page.getByRole('option', { name: 'Explosion' })
  await explosion.click()
  await expect.poll(async () => (await app.dialogs()).length).toBe(1)
  expect(await app.title()).toBe('mine.carom (edited) – Carom')

  await app.answerDialogs('Save')
  await explosion.click()
  await expect.poll(() => app.title()).toBe('Explosion – Carom')
  await expect(app.page.getByRole('textbox', { name: 'Notes' })).toHaveValue(/What to expect/)
  await app.clickMenu('save')
  await expect.poll(async () => (await app.dialogs()).at(-1).kind).toBe('save')
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ title: starter.title, arena: { width: 7 } })
})

test('the gallery is searched from the keyboard, and an example’s trails are not kept', async ({ app }) => {
  const { page } = app
  const found = page.getByRole('dialog').getByRole('option').locator('[slot=label]')
  await app.clickMenu('examples')
  await expect(page.getByRole('textbox', { name: 'Search' })).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await expect(page.getByRole('option', { name: 'Head-on' })).toBeFocused()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect.poll(() => app.title()).toBe('Resting target – Carom')

  await app.clickMenu('examples')
  const search = page.getByRole('textbox', { name: 'Search' })
  await search.fill('zebra')
  await expect(page.getByText('No example has those words.')).toBeVisible()
  await search.fill('double PEND')
  await expect(found.first()).toHaveText('Double pendulum')
  await page.keyboard.press('Enter')
  await expect.poll(() => app.title()).toBe('Double pendulum – Carom')
  await expect.poll(() => app.menuItem('show.trails')).toMatchObject({ checked: true })
  // The user's own choice is saved meanwhile.
  await app.clickMenu('show.momenta')
  await expect.poll(() => app.menuItem('show.momenta')).toMatchObject({ checked: true })
  const again = await app.restart()
  await expect.poll(() => again.menuItem('show.momenta')).toMatchObject({ checked: true })
  expect(await again.menuItem('show.trails')).toMatchObject({ checked: false })
})
