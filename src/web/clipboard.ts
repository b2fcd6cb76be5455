// A page on plain http, or in a frame, has only the clipboard's old events. Those need the user's own press.
import type { Clipboard } from '../host/host'
import { matchesAccelerator } from '../renderer/commands/accelerators'
import { ask, askForText } from './frame/questions'

/** In milliseconds: how long after its keys a paste may come. None does if the clipboard is empty. */
const PASTE_DELAY = 500

export function browserClipboard(): Clipboard {
  const paste = overhearPasting()
  return {
    async copyText(text) {
      await copyAsItem(text).catch(async () => copyByEvent(await text))
      // Keys that were pressed while this was on its way have brought what the clipboard held before.
      paste.text &&= Promise.resolve(text)
    },
    copyPicture: (png) => navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]),
    async readClipboard() {
      const { text } = paste
      paste.text = undefined
      return (await text) ?? readText().catch(askForPaste)
    }
  }
}

async function copyAsItem(text: string | Promise<string>): Promise<void> {
  const type = 'text/plain'
  const blob = async () => new Blob([await text], { type })
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob() })])
}

async function copyByEvent(text: string): Promise<void> {
  function tryToCopy(): boolean {
    let isCopied = false
    function fill(event: ClipboardEvent): void {
      event.clipboardData!.setData('text/plain', text)
      event.preventDefault()
      isCopied = true
    }
    addEventListener('copy', fill, true)
    document.execCommand('copy')
    removeEventListener('copy', fill, true)
    return isCopied
  }
  if (tryToCopy()) return
  const answers = { copy: 'Copy', cancel: 'Cancel' }
  const answer = await ask({ message: 'The browser needs one more press to copy.', answers })
  if (answer === 'cancel' || !tryToCopy()) throw new Error('The browser did not let Carom use the clipboard.')
}

const readText = async () => navigator.clipboard.readText()

async function askForPaste(): Promise<string> {
  const { answer, text } = await askForText(
    {
      message: 'Paste',
      detail: 'The browser does not let Carom read the clipboard. Paste into this box instead.',
      answers: { paste: 'Paste', cancel: 'Cancel' }
    },
    { label: 'What you copied', text: '', isLong: true }
  )
  if (answer === 'cancel') throw new Error('The browser did not let Carom read the clipboard.')
  return text
}

/**
 * The keys for Paste give a page the clipboard with no question, but only if the browser gets to act on them. So
 * the app's cancelling of the keys is turned into a cancelling of the paste, whose text is kept for it.
 */
function overhearPasting() {
  const paste: { text?: Promise<string | undefined> } = {}

  const nextPaste = () =>
    new Promise<string | undefined>((resolve) => {
      const signal = AbortSignal.timeout(PASTE_DELAY)
      function take(event: ClipboardEvent): void {
        event.preventDefault()
        resolve(event.clipboardData!.getData('text/plain'))
      }
      addEventListener('paste', take, { signal, capture: true, once: true })
      signal.onabort = () => resolve(undefined)
    })

  function onKeyDown(event: KeyboardEvent): void {
    if (matchesAccelerator('CmdOrCtrl+V', event)) event.preventDefault = () => void (paste.text = nextPaste())
  }

  addEventListener('keydown', onKeyDown, true)
  addEventListener('pointerdown', () => (paste.text = undefined), true)
  return paste
}
