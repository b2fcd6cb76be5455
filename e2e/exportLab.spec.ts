import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { button, choice, type } from './editor'
import { awkward, exported, FORMULA, MARKUP, readCsv, readPdf, readPng } from './exports'
import { tab } from './panels'
import { near, openExperiment } from './playing'
import { goToTime } from './plots'
import { keepRun } from './runs'

// Closing at 2.4 m/s with μ = 0.75 kg, the balls lose ½μ(1 − e²)(2.4)², and the impulse is μ(1 + e)(2.4).
const lossAt = (e) => 2.16 * (1 - e * e)

test('kept runs and a sweep reach their tables, a picture and the report', async ({ launch }) => {
  const { app, page } = await openExperiment(launch, awkward)
  expect(await app.menuItem('export.keptCurves')).toMatchObject({ enabled: false })
  const restitutions = [1, 0.5, 0]
  for (const [index, e] of restitutions.entries()) {
    await type(page, { 'Between balls': String(e) })
    await goToTime(page, 0.8)
    await keepRun(page, `Run ${index + 1}`)
  }
  await tab(page, 'Runs').click()
  await choice(page, 'Sweeps').click()
  await button(page, 'Run sweep').click()
  await expect(page.getByRole('table', { name: 'Sweep' })).toBeVisible()

  expect(readCsv(await exported(app, 'runs', 'runs.csv'))).toMatchObject(
    restitutions.map((e) => ({
      Restitution: e,
      'Total KE after (J)': near(3.5 - lossAt(e)),
      Between: `'${FORMULA} with ${MARKUP}`
    }))
  )
  expect(readCsv(await exported(app, 'keptCollisions', 'collisions.csv'))).toMatchObject(
    restitutions.map((e) => ({ ball: `'${FORMULA}`, other: MARKUP, 'impulse (kg m/s)': near(1.8 * (1 + e)) }))
  )
  const curves = readCsv(await exported(app, 'keptCurves', 'curves.csv'))
  const energies = curves.filter(
    ({ run, ball, quantity }) => run === 'Run 2' && !ball && /^kinetic/i.test(quantity)
  )
  expect(energies.map((row) => [row['time (s)'], row.value, row.unit])).toEqual([
    [0, 3.5, 'J'],
    [near(8 / 15), 3.5, 'J'],
    [near(8 / 15), near(1.88), 'J'],
    [0.8, near(1.88), 'J']
  ])
  expect(readCsv(await exported(app, 'sweep', 'sweep.csv', {}))).toEqual(
    Array.from({ length: 11 }, (_, i) => ({ Restitution: i / 10, 'Energy lost (J)': near(lossAt(i / 10)) }))
  )

  const graph = await exported(app, 'picture', 'sweep.png', { 'a plot': 'Energy lost against Restitution' })
  const accent = readPng(readFileSync(graph)).find([0x4f, 0x46, 0xe5])
  expect(accent.bottom - accent.top).toBeGreaterThan(700)

  await tab(page, 'Set-up').click()
  await type(page, { 'With walls': '0.9' })
  const text = readPdf(await exported(app, 'report', 'report.pdf', {})).join('\n')
  expect(text).toMatch(/Run 2 .* 0\.5 /)
  expect(text).toMatch(/Run 2 .* 1\.880/)
  expect(text).toContain('Sweep: Energy lost against Restitution')
  expect(text).toMatch(/0\.5 +1\.620\n/)
  expect(text.match(/Unlike the set-up above: Wall restitution: 1\./g)).toHaveLength(2)
})
