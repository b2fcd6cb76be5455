import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { awkward, beginExport, exported, fillAndSave, FORMULA, MARKUP, readCsv, readXyz } from './exports'
import { goToTime } from './plots'
import { openExperiment } from './playing'

const exactly = (value) => expect.closeTo(value, 13)

// They meet at 8/15 s with the normal along (0.8, 0.6). The normal speeds 1.6 and −0.8 become −2 and 0.4.
const AFTER = 0.75 - 8 / 15
const FIRST_AT_THREE_QUARTERS = [31 / 15 - 0.88 * AFTER, 0.9 - 2.16 * AFTER].map(exactly)

const carom = (...args) =>
  execFileSync(process.execPath, [join(import.meta.dirname, '../out/cli/carom.js'), ...args])

test('samples and collisions cover the run, in full, just as the command line writes them', async ({
  launch
}) => {
  const { app, page, file } = await openExperiment(launch, awkward)
  await goToTime(page, 1)
  await goToTime(page, 0.25)
  const samples = await exported(app, 'samples', 'samples.csv', { Every: 0.25 })
  const rows = readCsv(samples)
  expect(rows.map((row) => row['time (s)'])).toEqual([0, 0.25, 0.5, 0.75, 1])
  expect([rows[3][`'${FORMULA} x (m)`], rows[3][`'${FORMULA} y (m)`]]).toEqual(FIRST_AT_THREE_QUARTERS)
  expect(rows[3]).toMatchObject({ [`${MARKUP} vy (m/s)`]: exactly(0.72), 'kinetic (J)': exactly(3.5) })
  expect(rows[4]['given to walls y (kg m/s)']).toEqual(exactly(-4.32))

  const collisions = await exported(app, 'collisions', 'collisions.csv', {})
  expect(readCsv(collisions)).toMatchObject([
    { 'time (s)': exactly(8 / 15), ball: `'${FORMULA}`, other: MARKUP, 'impulse (kg m/s)': exactly(3.6) },
    { 'time (s)': exactly(8 / 15 + 0.7 / 2.16), other: 'bottom side', 'ball vy after (m/s)': exactly(2.16) }
  ])

  const [one, two] = ['one.csv', 'two.csv'].map((name) => test.info().outputPath(name))
  carom('run', file, '--until', '1', '--every', '0.25', '--samples', one, '--collisions', two)
  expect(readFileSync(samples, 'utf8')).toBe(readFileSync(one, 'utf8'))
  expect(readFileSync(collisions, 'utf8')).toBe(readFileSync(two, 'utf8'))

  const later = await exported(app, 'collisions', 'later.csv', { From: 0.6 })
  expect(readCsv(later).map((row) => row.collision)).toEqual([2])
})

test('a decimal comma holds for files and copied tables, and accents reach a spreadsheet', async ({
  launch
}) => {
  const balls = [awkward.balls[0], { ...awkward.balls[1], name: 'Kügel; 2.5' }]
  const { app, page } = await openExperiment(launch, { ...awkward, balls })
  await app.clickMenu('decimalComma')
  const file = await exported(app, 'samples', 'samples.csv', { Until: 0.5, Every: 0.25 })
  expect([...readFileSync(file).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(readCsv(file, { delimiter: ';', cast: false })[1]).toMatchObject({
    'time (s)': '0,25',
    'Kügel; 2.5 x (m)': '2,75',
    'Kügel; 2.5 vx (m/s)': '-1'
  })

  await page.getByRole('tab', { name: 'Balls' }).click()
  await page.getByRole('button', { name: 'Copy table' }).click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('\t0,9\t')
})

test('ASE reads the trajectories of the window and of the command line', async ({ launch }) => {
  const { app, file } = await openExperiment(launch, awkward)
  const trajectory = await exported(app, 'trajectory', 'run.xyz', { Until: 1, Every: 0.25 })
  const frames = readXyz(trajectory)
  expect(frames.map(({ time }) => time)).toEqual([0, 0.25, 0.5, 0.75, 1])
  expect(frames[3]).toMatchObject({
    cell: [4, 2, 0.6],
    pbc: [false, false, false],
    names: [FORMULA, MARKUP],
    radii: [0.2, 0.3],
    kinetic: exactly(3.5)
  })
  expect(frames[3].positions[0]).toEqual([...FIRST_AT_THREE_QUARTERS, 0])
  expect(frames[3].velocities[1]).toEqual([exactly(-0.04), exactly(0.72), 0])

  const other = test.info().outputPath('other.xyz')
  carom('run', file, '--until', '1', '--every', '0.25', '--trajectory', other)
  expect(readFileSync(other, 'utf8')).toBe(readFileSync(trajectory, 'utf8'))
})

test('a run that stops at a collision is exported up to there', async ({ launch }) => {
  const { app } = await openExperiment(launch, { ...awkward, stop: { collisions: 1 } })
  const rows = readCsv(await exported(app, 'samples', 'samples.csv', { Until: 5, Every: 0.5 }))
  expect(rows.map((row) => row['time (s)'])).toEqual([0, 0.5, exactly(8 / 15)])
})

test('statistics of two balls that have not yet met are those worked by hand', async ({ launch }) => {
  // They fly side by side at ±1 m/s: kT = ½mv² = 1 J, and each has gone a distance t.
  const ball = (name, y, vx) => ({
    name,
    kind: name,
    position: [2, y],
    velocity: [vx, 0],
    radius: 0.1,
    mass: 2
  })
  const { app, page } = await openExperiment(launch, {
    ...awkward,
    balls: [ball(FORMULA, 0.5, 1), ball(MARKUP, 1.5, -1)]
  })
  async function table(name, fields) {
    const file = test.info().outputPath(`${name}.csv`)
    await beginExport(app, 'statistics', file)
    await page.getByLabel('Table', { exact: true }).selectOption({ label: name })
    await fillAndSave(app, fields)
    await expect(page.getByText(`Exported “${name}.csv”.`)).toBeVisible()
    return readCsv(file)
  }
  const averages = await table('Averages', { Until: 1 })
  expect(averages.slice(0, 3)).toMatchObject(
    ['All balls', `'${FORMULA}`, MARKUP].map((Group) => ({ Group, 'Temperature, kT (J)': exactly(1) }))
  )
  // An ideal gas has P = NkT/A, and Henderson's discs Z = (1 + η²/8)/(1 − η)² at area fraction η.
  const fraction = (2 * Math.PI * 0.1 ** 2) / 8
  expect(averages.slice(3)).toMatchObject([
    { Group: 'Hard discs (theory)', 'Z = PA/NkT': exactly((1 + fraction ** 2 / 8) / (1 - fraction) ** 2) },
    { Group: 'Ideal (theory)', 'Z = PA/NkT': 1, 'Pressure (N/m)': exactly(2 / 8) }
  ])
  const spread = await table('Displacement', { Until: 1.5, Every: 0.5 })
  expect(spread.map((row) => row['All balls mean squared displacement (m^2)'])).toEqual(
    [0, 0.25, 1, 2.25].map(exactly)
  )

  const bins = (await table('Speeds', { Until: 1 })).filter(({ Group }) => Group === 'All balls')
  const [full, ...others] = bins.filter((bin) => bin['Share of balls (per m/s)'] > 0)
  const [slowest, fastest] = [full['Speed from (m/s)'], full['Speed to (m/s)']]
  expect([slowest <= 1 && 1 < fastest, others]).toEqual([true, []])
  expect(full['Share of balls (per m/s)'] * (fastest - slowest)).toEqual(exactly(1))
  const share = Math.exp(-(slowest ** 2)) - Math.exp(-(fastest ** 2))
  expect(full['Maxwell-Boltzmann (per m/s)'] * (fastest - slowest)).toEqual(exactly(share))
})
