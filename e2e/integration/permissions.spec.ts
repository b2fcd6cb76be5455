import { expect } from '../app'
import { beginExport } from '../exports'
import { expectTitle, savedWidth, typeWidth } from '../files'
import { test } from './user'

const DENIED = 'You do not have permission'
const SWEEP = 'sweep lab.carom --vary physics.restitution --from 0 --to 1 --result energyLost'

test('the command line names what it may not read or write, and changes nothing', ({ user }) => {
  for (const [line, message] of [
    ['run secret.carom', `secret.carom: ${DENIED}.`],
    ['run lab.carom --samples old.csv --collisions handouts/new.csv', `handouts/new.csv: ${DENIED}.`],
    ['run lab.carom --samples old.csv --collisions read-only.csv', 'read-only.csv: The file is read-only.'],
    [`${SWEEP} --out handouts/old.csv`, `handouts/old.csv: ${DENIED} to write in its folder`],
    ['new --out handouts/new.carom', `handouts/new.carom: ${DENIED}.`]
  ]) {
    expect(user.carom(line), line).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message)
    })
  }
  expect(['old.csv', 'read-only.csv', 'handouts/old.csv'].map(user.read)).toEqual(Array(3).fill('old\n'))
  expect(user.unfinishedFiles()).toEqual([])

  expect(user.carom('run handouts/lab.carom --samples old.csv --collisions /dev/null').status).toBe(0)
  expect(user.read('old.csv')).toMatch(/^time \(s\),/)
})

test('the window says that it may not read a file', async ({ launch, user }) => {
  const { page } = await launch(...user.opening('secret.carom'))
  await expect(page.getByText(DENIED)).toBeVisible()
})

for (const [file, message] of [
  ['handouts/lab.carom', `${DENIED} to write in its folder`],
  ['read-only.carom', 'The file is read-only.']
]) {
  test(`work on ${file} cannot be saved there, but is kept and can go elsewhere`, async ({
    launch,
    user
  }) => {
    const app = await launch(...user.opening(file))
    await typeWidth(app, '5')
    await app.clickMenu('save')
    await expect(app.page.getByText(message)).toBeVisible()
    expect(await app.title()).toContain('(edited)')
    expect(user.read(file)).toBe(user.read('lab.carom'))

    await app.answerDialogs(user.at('mine.carom'))
    await app.clickMenu('saveAs')
    await expectTitle(app, 'mine.carom')
    expect(savedWidth(user.at('mine.carom'))).toBe(5)
    expect(user.unfinishedFiles()).toEqual([])
  })
}

test('the window says when it may not export, or keep a recovery copy', async ({ launch, user }) => {
  user.shell('mkdir -m 555 profile/recovery')
  const app = await launch(...user.opening('lab.carom'))
  await beginExport(app, 'samples', user.at('handouts/old.csv'), {})
  await expect(app.page.getByText(`${DENIED} to write in its folder`)).toBeVisible()
  expect(user.read('handouts/old.csv')).toBe('old\n')
  expect(user.unfinishedFiles()).toEqual([])

  await typeWidth(app, '5')
  await expect(app.page.getByText('cannot be kept safe from a crash')).toBeVisible()
})
