import { expect, test } from './app'
import { ballAt, button, choice, openScene } from './editor'

const tab = (page, name: string) => page.getByRole('tab', { name, exact: true })

test('hidden results stay hidden in an example, and in a new experiment', async ({ app }) => {
  const { page } = app
  await tab(page, 'Notes').click()
  // The menu leaves the focus in the notes.
  await page.getByRole('textbox', { name: 'Notes' }).click()
  await app.clickMenu('hideResults')
  await expect(page.locator('#side')).toContainText('Where does each go?')
  await expect.poll(() => page.content()).not.toContain('turn aside')

  await app.answerDialogs('Don’t save')
  await app.clickMenu('examples')
  await page.getByRole('option', { name: 'Head-on' }).click()
  await expect(page.locator('#side')).toContainText('How does each leave?')
  expect(await page.content()).not.toMatch(/swap|What to expect/)

  await button(page, 'Step forward').click()
  await button(page, 'Play').click()
  await expect(page.getByRole('heading', { name: 'Collision 1' })).toBeVisible()
  await expect(page.getByRole('timer')).toHaveText('1.000 s')

  await app.clickMenu('reveal')
  await app.clickMenu('new')
  await expect.poll(() => app.title()).toMatch(/^Untitled/)
  await expect.poll(() => app.menuItem('hideResults')).toMatchObject({ checked: true })
})

test('at the first collision, no tab or announcement tells a bounce from sticking', async ({ launch }) => {
  async function wordsWith(stick: boolean) {
    const balls = [ballAt(1, 0.9, 0.2, { velocity: [2, 0] }), ballAt(3, 1.2, 0.3, { velocity: [-1, 0] })]
    const { page } = await openScene(launch, { balls, physics: { stick }, view: { hideResults: true } })
    await button(page, 'Next collision').click()
    await expect(page.getByRole('heading', { name: 'Collision 1' })).toBeVisible()
    const words = []
    for (const name of ['Plots', 'Balls', 'Log', 'Runs', 'Statistics']) {
      await tab(page, name).click()
      if (name === 'Balls') await choice(page, 'Now').click()
      await expect(page.locator('#bottom')).toContainText(name === 'Balls' ? '0.533 s' : 'Results are hidden')
      // The restitution is the set-up's own.
      words.push((await page.locator('body').ariaSnapshot()).replace(', e = 1', ''))
    }
    return words
  }
  expect(await wordsWith(true)).toEqual(await wordsWith(false))
})
