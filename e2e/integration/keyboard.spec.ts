import { execFileSync } from 'node:child_process'
import { button, field } from '../editor'
import { typeWidth, width } from '../files'
import { expect, test, xdotool } from './desktop'

/** X's numbers for these keys of an American keyboard, whatever they type. */
const KEY = { a: '38', b: '56', v: '55', x: '53', z: '52', ctrl: '37' }
const press = (keys: string) =>
  xdotool(
    'key',
    keys.replace(/\w+/g, (name) => KEY[name])
  )

test.afterEach(() => void execFileSync('setxkbmap', ['us']))

for (const [layout, typed] of Object.entries({ ru: 'и', gr: 'β' })) {
  test(`on the layout "${layout}", letters are shortcuts, but fields keep theirs`, async ({ app }) => {
    const { page } = app
    // The first key that xdotool sends makes X change keyboards, and the layout with them.
    press('ctrl')
    execFileSync('setxkbmap', [layout])
    press('b')
    await expect(button(page, 'Ball')).toHaveAttribute('aria-pressed', 'true')
    press('v')
    await expect(button(page, 'Select')).toHaveAttribute('aria-pressed', 'true')

    await typeWidth(app, '5')
    press('ctrl+z')
    await expect(width(app)).toHaveValue('4')

    await field(page, 'Height').click()
    for (const keys of ['ctrl+a', 'ctrl+x', 'b']) press(keys)
    await expect(field(page, 'Height')).toHaveValue(typed)
    expect(await app.title()).not.toContain('(edited)')
  })
}
