type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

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

const OTHER_ALPHABET = /^(?![\p{Script=Latin}\p{Script=Common}])[\p{L}\p{M}]+$/u

/** The signs of an American keyboard whose keys other alphabets need for letters. */
const SIGN_AT: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.' }

/** The keys that type, move or edit in a text field. */
const FOR_TEXT = /^(?!CmdOrCtrl|(Shift\+)?F\d)|^CmdOrCtrl\+([ACVXZ]|Shift\+Z)$/

/** The key as shortcuts name it. On a Russian or Greek layout, that is the Latin letter engraved beside it. */
export function shortcutKey({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  if (!OTHER_ALPHABET.test(key)) return key
  return code.startsWith('Key') ? code.slice(-1).toLowerCase() : (SIGN_AT[code] ?? key)
}

export function matchesAccelerator(accelerator: string, press: KeyPress): boolean {
  const parts = accelerator.split('+')
  const name = parts.at(-1)!
  const key = DOM_KEYS[name] ?? name
  // On a Mac, Control with a letter edits text.
  const [command, other] = isMac() ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey]
  // Whether a digit or a sign needs Shift, or on a Mac Option, depends on the keyboard's layout.
  const isSign = /^[^a-z ]$/i.test(key)
  const fits = (modifier: string, isHeld: boolean, isFree = false) =>
    parts.includes(modifier) ? isHeld : isFree || !isHeld
  return (
    key.toLowerCase() === shortcutKey(press).toLowerCase() &&
    !other &&
    fits('CmdOrCtrl', command) &&
    fits('Alt', press.altKey, isSign && isMac()) &&
    fits('Shift', press.shiftKey, isSign)
  )
}

/**
 * How a native menu shows a command's key. On a Mac, a menu acts on any key of its own that the page has left
 * to a text field, so such a key is only named in the label.
 */
export function withMenuKey(label: string, accelerator?: string): { label: string; accelerator?: string } {
  if (!accelerator || !isMac() || !FOR_TEXT.test(accelerator)) return { label, accelerator }
  return { label: `${label} (${describeAccelerator(accelerator)})` }
}

/** An accelerator as this platform writes it. */
export function describeAccelerator(accelerator: string): string {
  const parts = accelerator.split('+').map((part) => SIGNS[part] ?? part)
  return isMac()
    ? parts.map((part) => MAC_SIGNS[part] ?? part).join('')
    : parts.join('+').replace('CmdOrCtrl', 'Ctrl')
}
