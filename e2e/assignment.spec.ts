import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { ballAt, button, expectFields, field, openScene, saved, type } from './editor'
import { tab } from './panels'
import { expect, test } from './web/tab'

const read = (path) => readFileSync(path, 'utf8')
const question = (page, number) => page.getByRole('region', { name: `Question ${number}` })

async function exported(app, label, name) {
  const path = test.info().outputPath(name)
  await app.answerDialogs(path)
  await button(app.page, label).click()
  await expect.poll(() => existsSync(path), { timeout: 30_000 }).toBe(true)
  return path
}

async function pick(page, list, search, item) {
  await button(page, list).click()
  await page.keyboard.type(search)
  await page.getByRole('menuitem', { name: item, exact: true }).click()
  await expect(page.getByRole('menu')).toHaveCount(0)
}

/** Types a name, and gives the mass that the student's first question quotes. */
async function begin({ page }, name) {
  await type(page, { 'Your name': name })
  await expect(question(page, 1)).toContainText(' kg')
  return Number(/([\d.]+)\skg/.exec(await question(page, 1).innerText())[1])
}

/** Newton's rule, for A at 2 m/s against 3 kg at rest. */
const velocityAfter = (mass, restitution = 0.5) => (2 * (mass - 3 * restitution)) / (mass + 3)

test('an assignment is set on the desktop, answered in a browser, and marked', async ({ launch, visit }) => {
  test.slow()
  const { app, page } = await openScene(launch, {
    arena: { boundary: 'open' },
    physics: { track: true, restitution: 0.5 },
    balls: [ballAt(1, 1, 0.2, { velocity: [2, 0], mass: 2 }), ballAt(3, 1, 0.2, { mass: 3 })]
  })
  await expect(tab(page, 'Assignment')).toHaveCount(0)
  await app.clickMenu('assignment')
  await button(page, 'Point at a result').click()
  await page.getByRole('button', { name: 'Ask for “Velocity after, A”' }).click()
  await expect(question(page, 1)).toContainText('0.2 ± 0.004 m/s')
  await field(page, 'Words').fill('A has a mass of {balls.A.mass}. Find its velocity afterwards.')
  await type(page, { Points: '2', Attempts: '2' })
  await pick(page, 'Add a question', 'free', 'Free text')
  await expect(question(page, 2)).toBeInViewport({ ratio: 1 })
  await field(question(page, 2), 'Words').fill('Where does the energy go?')
  await pick(page, 'Add a value', 'mass', 'Mass, A')
  await type(page, { From: '4', To: '8', Step: '0.1' })
  await pick(page, 'Add a value', 'radius', 'Radius, A')
  await field(page.getByRole('group', { name: 'Radius, A' }), 'To').fill('1.9')
  await button(page, 'Hand out…').click()
  await expect(page.getByRole('dialog')).toContainText('A overlaps B at the start')
  await button(page, 'Close').click()
  await button(page.getByRole('group', { name: 'Radius, A' }), 'Remove').click()

  await button(page, 'Hand out…').click()
  await expect(page.getByRole('dialog')).toContainText('All 41 variants work')
  await page.getByRole('textbox', { name: 'Or on paper' }).fill('S01\nS02\n s01')
  const worksheets = await exported(app, 'Worksheets…', 'worksheets.pdf')
  await button(page, 'Hand out…').click()
  const address = pathToFileURL(await exported(app, 'Web page…', 'page.html')).href
  await button(page, 'Hand out…').click()
  expect(JSON.parse(read(await exported(app, 'File…', 'out.carom'))).handIn).toEqual({ answers: [[], []] })
  const folder = test.info().outputPath('class')
  mkdirSync(folder)

  // The first student treats the collision as elastic, and then loses the sign.
  let first = await visit(address)
  const mass = await begin(first, 'S01')
  await expect(button(first.page, 'Play')).toBeDisabled()
  await expect(first.page.getByRole('tab')).toHaveText(['Assignment', 'Notes'])
  await type(first.page, { 'Answer 1': `${(100 * velocityAfter(mass, 1)).toFixed(1)} cm/s` })
  await expect(question(first.page, 1)).toContainText('if the collision were elastic')
  await expect(button(first.page, 'Undo')).toBeDisabled()
  await expect.poll(() => first.unsavedCopies()).toBe(1)
  await first.kill()
  first = await first.restart(undefined, 'Recover')
  await expect(question(first.page, 1)).toContainText('1 attempt left')
  await type(first.page, { 'Answer 1': String(-velocityAfter(mass)) })
  await expect(question(first.page, 1)).toContainText('Check the sign')
  await field(first.page, 'Answer 2').fill('Into heat.')
  await button(first.page, 'Open the run').click()
  await button(first.page, 'Worked solution').click()
  await expect(first.page.getByRole('table', { name: 'Before and after' })).toContainText(
    velocityAfter(mass).toFixed(3)
  )
  await tab(first.page, 'Assignment').click()
  await button(first.page, 'Hand in…').click()
  await expect(first.page.getByRole('status', { name: 'Code' })).toContainText('carom1.')
  const code = await first.page.getByRole('status', { name: 'Code' }).innerText()

  // The second is right, finds the set-up locked, and edits it in the file instead.
  const second = await visit(address)
  const other = await begin(second, '=S02')
  await second.page.getByRole('radio', { name: '2D' }).click()
  await expect(second.page.getByText('This assignment locks the set-up.').first()).toBeVisible()
  await type(second.page, { 'Answer 1': `v = ${velocityAfter(other).toFixed(3)}` })
  await expect(question(second.page, 1)).toContainText('Right.')
  await button(second.page, 'Hand in…').click()
  const handIn = JSON.parse(read(await exported(second, 'Save file…', 'second.carom')))
  for (const { balls } of [handIn, handIn.assignment.setup]) balls[1].mass = 30
  handIn.assignment.questions[0].points = 100
  writeFileSync(`${folder}/second.carom`, JSON.stringify(handIn))
  writeFileSync(`${folder}/cut.carom`, JSON.stringify(handIn).slice(0, 200))

  await button(page, 'Mark…').click()
  await page.locator('input[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByRole('list', { name: 'Set aside' })).toContainText(/cut.carom.*cut short/)
  await button(page, 'Paste codes').click()
  await field(page, 'Codes').fill(`Here is mine:\n${code.replace(/.{60}/g, '$&\n> ')}`)
  await button(page, 'Add').click()
  await expect(page.getByRole('row', { name: 'Share right' })).toContainText('50%')
  await expect(page.getByRole('row', { name: 'Commonest slips' })).toContainText('Treated as elastic (1)')
  await button(page, 'S01').click()
  await type(page, { 'Mark, of 1': '0.5' })
  expect(read(await exported(app, 'Export marks…', 'marks.csv')).split('\n')).toEqual([
    '\ufeffStudent,Points,Out of,Q1,Q2,File,Note',
    `"'=S02",2,3,2,0,class/second.carom,`,
    'S01,0.5,3,0,0.5,Pasted code 1,',
    expect.stringMatching(/^,,,,,class\/cut.carom,"Not marked/),
    ''
  ])
  await button(page, 'Close').click()
  expect((await saved(app)).marking).toContainEqual(
    expect.objectContaining({ student: 'S01', marks: [null, 0.5] })
  )

  const [sheet, , key, ...rest] = execFileSync('pdftotext', [worksheets, '-'], { encoding: 'utf8' }).split(
    '\f'
  )
  expect(sheet.replace(/\s+/g, ' ')).toContain(`A has a mass of ${mass} kg`)
  expect(key).toContain(`${Number(velocityAfter(mass).toPrecision(4))} ±`)
  expect(rest).toEqual([''])
})

test('a range of y is typed from less to more, where y points down', async ({ launch }) => {
  const { app, page } = await openScene(launch, {
    version: 2,
    view: { units: 'pixels' },
    balls: [ballAt(1, 1)]
  })
  await app.clickMenu('assignment')
  await pick(page, 'Add a value', 'velocity y', 'Starting velocity, A y')
  await type(page, { From: '50', To: '100' })
  await expectFields(page, { From: '50', To: '100' })
  expect((await saved(app)).assignment.vary).toMatchObject([{ from: -1, to: -0.5 }])
})
