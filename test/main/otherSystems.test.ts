import { afterEach, expect, test, vi } from 'vitest'

const electron = vi.hoisted(() => ({
  app: { getSystemLocale: vi.fn(), getPath: () => '/nowhere' },
  dialog: {
    showSaveDialog: vi.fn(),
    showMessageBox: async (_window, { cancelId }) => ({ response: cancelId })
  },
  Menu: { buildFromTemplate: vi.fn(() => ({ getMenuItemById: () => ({}) })) }
}))
vi.mock('electron', () => electron)

afterEach(() => void vi.unstubAllGlobals())

async function importOn(platform, env, load) {
  vi.resetModules()
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, env: { value: env } }))
  return load()
}

test.each([
  ['win32', 'de-DE', { LANG: 'en_US.UTF-8' }, true, false],
  ['win32', 'de-CH', {}, false, false],
  ['win32', 'sr-Latn-RS', {}, true, false],
  ['darwin', 'en-DE', {}, true, false],
  ['darwin', 'en-US@rg=brzzzz', {}, true, false],
  ['darwin', 'de-DE@calendar=iso8601;rg=uszzzz', {}, false, true],
  ['linux', 'en-US', { LANG: 'en_US.UTF-8', LC_NUMERIC: 'fr_FR.UTF-8@euro' }, true, true],
  ['linux', 'de-DE', { LANG: 'de_DE.UTF-8', LC_NUMERIC: 'C' }, false, false],
  ['linux', 'es-MX', { LC_ALL: 'es_MX', LC_NUMERIC: 'es_ES' }, false, true],
  ['linux', 'en-US@posix', {}, false, true]
])(
  'on %s in %s with %o, a decimal comma is %s and Letter is %s',
  async (platform, locale, env, ...expected) => {
    electron.app.getSystemLocale.mockReturnValue(locale)
    const { pageAddress } = await importOn(platform, env, () => import('../../src/main/page'))
    vi.stubGlobal('location', new URL(pageAddress()))
    const { usesDecimalComma, usesLetterPaper } = await import('../../src/renderer/state/region')
    expect([usesDecimalComma(), usesLetterPaper()]).toEqual(expected)
  }
)

test('on macOS, the menu has the roles through which fields get their keys', async () => {
  const { WindowMenu } = await importOn('darwin', {}, () => import('../../src/main/window/windowMenu'))
  const window = { on() {}, isDestroyed: () => false, isFocused: () => false }
  new WindowMenu(window, {}).update([{ id: 'cut', label: 'Cut', menu: 'Edit', section: '', enabled: true }])
  const rolesIn = (entries = []) => entries.flatMap(({ role, submenu }) => role ?? rolesIn(submenu))
  expect(rolesIn(electron.Menu.buildFromTemplate.mock.lastCall[0])).toEqual(
    expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'])
  )
})

test.each([
  ['linux', undefined],
  ['win32', 'src/web/index.html']
])('on %s, Carom asks before replacing a file only if the dialog has not', async (platform, chosen) => {
  const { askWhereToSave } = await importOn(platform, {}, () => import('../../src/main/files/choosers'))
  electron.dialog.showSaveDialog.mockResolvedValue({ filePath: 'src/web/index.html' })
  expect(await askWhereToSave({}, '', 'html', () => false)).toBe(chosen)
})
