import { afterEach, expect, test, vi } from 'vitest'
import { matchesAccelerator } from '../../../src/renderer/commands/accelerators'

afterEach(() => void vi.unstubAllGlobals())

const SHORTCUTS = 'A B W Z Shift+Z CmdOrCtrl+S CmdOrCtrl+E CmdOrCtrl+Shift+Z [ ] , . M Q'.split(' ')

test.each([
  ['Russian', 'Win32', 'и', 'KeyB', '', 'B'],
  ['Russian', 'Win32', 'ы', 'KeyS', 'ctrl', 'CmdOrCtrl+S'],
  ['Russian', 'Win32', 'Я', 'KeyZ', 'ctrl shift', 'CmdOrCtrl+Shift+Z'],
  ['Russian', 'Win32', 'ъ', 'BracketRight', '', ']'],
  ['Russian', 'Win32', 'б', 'Comma', '', ','],
  ['Russian', 'Win32', '.', 'Slash', '', '.'],
  ['Greek', 'Linux', 'ς', 'KeyW', '', 'W'],
  ['Greek', 'Linux', 'Ζ', 'KeyZ', 'shift', 'Shift+Z'],
  ['Arabic', 'Win32', 'لا', 'KeyB', '', 'B'],
  ['Thai', 'Win32', 'ิ', 'KeyB', '', 'B'],
  ['French', 'Linux', 'a', 'KeyQ', '', 'A'],
  ['French', 'Linux', ',', 'KeyM', '', ','],
  ['German', 'Linux', 'z', 'KeyY', '', 'Z'],
  ['German', 'Linux', 'ü', 'BracketLeft', '', undefined],
  ['German', 'Linux', 'µ', 'KeyM', '', undefined],
  ['German', 'MacIntel', '[', 'Digit5', 'alt', '['],
  ['American', 'MacIntel', 'Ω', 'KeyZ', 'alt', undefined],
  ['American', 'MacIntel', 'e', 'KeyE', 'meta', 'CmdOrCtrl+E'],
  // It goes to the end of a field's line.
  ['American', 'MacIntel', 'e', 'KeyE', 'ctrl', undefined]
])('on the %s layout of %s, %s at %s with [%s] is %s', (_, platform, key, code, held, meant) => {
  vi.stubGlobal('navigator', { platform })
  const modifiers = ['ctrl', 'meta', 'shift', 'alt'].map((name) => [`${name}Key`, held.includes(name)])
  const press = { key, code, ...Object.fromEntries(modifiers) }
  expect(SHORTCUTS.filter((shortcut) => matchesAccelerator(shortcut, press))).toEqual(meant ? [meant] : [])
})
