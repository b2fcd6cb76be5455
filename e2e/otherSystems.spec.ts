import { expect, test } from './app'

test('the decimal comma follows the regional format, and not the language', async ({ launch }) => {
  const env = { LC_ALL: '', LANG: 'en_US.UTF-8', LC_NUMERIC: 'de_DE.UTF-8' }
  const app = await launch(undefined, undefined, [], { env })
  await expect.poll(() => app.menuItem('decimalComma')).toMatchObject({ checked: true })
})

test('a Mac’s menu, which would act on them, gets none of the keys that fields need', async ({ app }) => {
  await app.page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }))
  await app.page.reload()
  await expect.poll(() => app.menuItem('paste')).toMatchObject({ label: 'Paste (⌘V)' })
  const keys = await app.look(() => {
    const keysIn = (menu) =>
      menu.items.flatMap((item) =>
        item.submenu ? keysIn(item.submenu) : (!item.role && item.accelerator) || []
      )
    return keysIn(globalThis.menuOf(1))
  })
  expect(keys).toContain('CmdOrCtrl+S')
  expect(keys.filter((key) => !/^CmdOrCtrl|F\d$/.test(key) || /\+[ACVXZ]$/.test(key))).toEqual([])
})
