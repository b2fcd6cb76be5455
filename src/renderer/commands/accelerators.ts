type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

const isMac = () => navigator.platform.startsWith('Mac')

/** Electron's names for keys, where the DOM has others. */
const DOM_KEYS: Record<string, string> = {
  Space: ' ',
  Plus: '+',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Up: 'ArrowUp',
  Down: 'ArrowDown'
}

const SIGNS: Record<string, string> = {
  Delete: 'Del',
  Plus: '+',
  '-': '−',
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓'
}
const MAC_SIGNS: Record<string, string> = { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥' }

export function matchesAccelerator(accelerator: string, press: KeyPress): boolean {
  const parts = accelerator.split('+')
  const name = parts.at(-1)!
  const key = DOM_KEYS[name] ?? name
  // Whether a digit or a sign needs Shift depends on the keyboard's layout.
  const shiftIsFree = /^[^a-z ]$/i.test(key) && !parts.includes('Shift')
  return (
    key.toLowerCase() === press.key.toLowerCase() &&
    parts.includes('CmdOrCtrl') === (press.ctrlKey || press.metaKey) &&
    parts.includes('Alt') === press.altKey &&
    (shiftIsFree || parts.includes('Shift') === press.shiftKey)
  )
}

/** An accelerator as this platform writes it. */
export function describeAccelerator(accelerator: string): string {
  const parts = accelerator.split('+').map((part) => SIGNS[part] ?? part)
  return isMac()
    ? parts.map((part) => MAC_SIGNS[part] ?? part).join('')
    : parts.join('+').replace('CmdOrCtrl', 'Ctrl')
}
