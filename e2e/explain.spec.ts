import { expect, test } from './app'
import { button, choice } from './editor'
import { fileWith, readClipboard, readCollisionTable, readFormulas, tab } from './panels'
import { goToTime } from './plots'

const A = { name: 'A', position: [1, 0.9], velocity: [2, 0], radius: 0.2, mass: 1 }
const B = { name: 'B', position: [3, 1.2], velocity: [-1, 0], radius: 0.3, mass: 3 }

async function toNextCollision(page, number = 1) {
  await button(page, 'Next collision').click()
  await expect(page.getByRole('heading', { name: `Collision ${number}` })).toBeVisible()
}

async function expectFormulas(page, ...parts) {
  for (const part of parts) await expect.poll(() => readFormulas(page)).toContain(part)
}

test('the glancing blow explains itself, in three notations', async ({ app }) => {
  const { page } = app
  await toNextCollision(page)
  await expect(page.locator('#side').getByText('A with B at 0.533 s, e = 1')).toBeVisible()
  expect(await readCollisionTable(page)).toEqual({
    A: {
      'v (m/s)': ['2.000, 0.000', '−0.880, −2.160'],
      'p (kg·m/s)': ['2.000, 0.000', '−0.880, −2.160'],
      'Δp (kg·m/s)': ['', '−2.880, −2.160'],
      'KE (J)': ['2.000', '2.720']
    },
    B: {
      'v (m/s)': ['−1.000, 0.000', '−0.040, 0.720'],
      'p (kg·m/s)': ['−3.000, 0.000', '−0.120, 2.160'],
      'Δp (kg·m/s)': ['', '2.880, 2.160'],
      'KE (J)': ['1.500', '0.780']
    },
    Total: { 'p (kg·m/s)': ['−1.000, 0.000', '−1.000, 0.000'], 'KE (J)': ['3.500', '3.500'] }
  })

  const answers = ['=(−0.880,−2.160)m/s', '=(−0.040,0.720)m/s']
  await expectFormulas(
    page,
    'd2=(rA+rB)2=0.250',
    'n=(0.800,0.600)',
    '=1.600',
    '=−0.800',
    '=−2.000',
    '=0.400',
    ...answers
  )
  await choice(page, 'Change of basis').click()
  await expect(page.getByText('takes (x, y) to (normal, tangent)')).toBeVisible()
  await expectFormulas(page, '=(1.600,−1.200)', ...answers)
  await choice(page, 'Vector form').click()
  await expectFormulas(page, '=−4.800', ...answers)

  await button(page, 'Copy table').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^Ball\tMass \(kg\)\tv before x \(m\/s\)/)
  const [, rowOfA] = (await readClipboard(app)).split('\n').map((line) => line.split('\t'))
  const expected = [1, 2, 0, 2, 0, 2, -0.88, -2.16, -0.88, -2.16, 2.72, -2.88, -2.16]
  expect(rowOfA.slice(1).map(Number)).toEqual(expected.map((value) => expect.closeTo(value, 12)))

  await choice(page, 'Size, angle').click()
  expect((await readCollisionTable(page)).B['v (m/s)']).toEqual(['1.000, 180.0°', '0.721, 93.2°'])
  await page.keyboard.press('Home')
  await expect(tab(page, 'Set-up')).toHaveAttribute('aria-selected', 'true')
})

test('the table and the solution follow the frame of reference', async ({ app: { page } }) => {
  await toNextCollision(page)
  await page.getByRole('button', { name: /^Frame of reference/ }).click()
  await page.getByRole('menuitemcheckbox', { name: /^Centre/ }).click()
  await expect
    .poll(() => readCollisionTable(page))
    .toMatchObject({
      A: { 'v (m/s)': ['2.250, 0.000', '−0.630, −2.160'] },
      Total: { 'p (kg·m/s)': ['0.000, 0.000', '0.000, 0.000'], 'KE (J)': ['3.375', '3.375'] }
    })
  await expectFormulas(page, '=(−0.630,−2.160)m/s')

  await page.getByRole('button', { name: /^Frame of reference/ }).click()
  await page.getByRole('menuitemcheckbox', { name: 'B’s frame' }).click()
  await expect(page.getByText('jolts this frame')).toBeVisible()
  expect((await readCollisionTable(page)).A['v (m/s)']).toEqual(['3.000, 0.000', '−0.840, −2.880'])
  await expectFormulas(page, '=(−0.840,−2.880)m/s')
})

test('on a track it is the school method, and hidden results wait to be revealed', async ({ launch }) => {
  const balls = [
    { ...A, position: [1, 1], velocity: [1.3, 0], mass: 2.4 },
    { ...B, position: [2, 1], velocity: [0, 0], mass: 4.8 }
  ]
  const { page } = await launch(fileWith({ balls, physics: { track: true }, view: { hideResults: true } }))
  await toNextCollision(page)
  expect((await readCollisionTable(page)).A['v (m/s)']).toEqual(['1.300', '?'])
  await tab(page, 'Balls').click()
  await choice(page, 'Now').click()
  await expect(page.getByRole('grid')).toContainText('?')
  expect(await page.locator('body').textContent()).not.toMatch(/0\.433|0\.867/)

  await page.locator('#side').getByRole('button', { name: 'Reveal' }).click()
  await expectFormulas(page, 'mAuA+mBuB=mAvA+mBvB', '=−0.433m/s', '=0.867m/s')
})

test('two balls show the squared-distance test, and when they will meet', async ({ app: { page } }) => {
  await tab(page, 'Explain').click()
  await expectFormulas(page, '4.090>0.250')
  await goToTime(page, 0.4)
  await expectFormulas(page, '0.730>0.250', '=0.133s')
  await expect(page.getByText('Yes. They meet at 0.533 s')).toBeVisible()
  await goToTime(page, 0.6)
  await expect(page.getByText('will not meet')).toBeVisible()
})

test('sticking shows the common velocity, and the energies of travel and of turning', async ({ launch }) => {
  const { page } = await launch(
    fileWith({ balls: [{ ...A, name: '<b>x</b>' }, B], physics: { stick: true } })
  )
  await toNextCollision(page)
  await expect(page.getByText('1 is <b>x</b>, 2 is B')).toBeVisible()
  await expectFormulas(page, '=(−0.250,0.000)m/s', 'M∣V∣2=0.125J', 'Iω2=1.215J', '=2.160J')
})

test('collisions are announced, in full when the playhead stops at one', async ({ app: { page } }) => {
  const announcements = page.getByRole('log', { name: 'Announcements' })
  await toNextCollision(page)
  await expect(announcements).toContainText('A with B. A leaves at 2.332 m/s. B leaves at 0.721 m/s.')
  await button(page, 'Play').click()
  await expect(announcements).toContainText(/with \w+ side/)
})

test('frame by frame, a contact that falls between two frames is said to', async ({ launch }) => {
  const { page } = await launch(
    fileWith({ balls: [A, B], physics: { solver: 'stepped' }, stepped: { timeStep: 0.4 } })
  )
  const side = page.locator('#side')
  await tab(page, 'Explain').click()
  await goToTime(page, 0.7)
  await expect(side).toContainText('looking ahead from the frame at 0.400 s')
  await expect(side).toContainText('from 0.533 s to 0.800 s')
  await goToTime(page, 0.8)
  await expect(side).toContainText('their contact fell between two frames, those at 0.400 s and 0.800 s')
  await expect(side).not.toContainText('touching')
})
