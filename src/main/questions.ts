import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron'
import type { ChangesAnswer, LongWork } from '../preload/bridge'

/** `answers` gives each button's label. Enter chooses the first, and Escape the last. */
async function ask<Answer extends string>(
  window: BrowserWindow,
  answers: Record<Answer, string>,
  options: MessageBoxOptions
): Promise<Answer> {
  const buttons = Object.values<string>(answers)
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Carom',
    buttons,
    defaultId: 0,
    cancelId: buttons.length - 1,
    noLink: true,
    ...options
  })
  return Object.keys(answers)[response] as Answer
}

export const askAboutChanges = (window: BrowserWindow, name: string): Promise<ChangesAnswer> =>
  ask(
    window,
    { save: 'Save', discard: 'Don’t save', cancel: 'Cancel' },
    { message: `Save the changes to “${name}”?`, detail: 'They will be lost if you do not save them.' }
  )

export async function askToReplace(window: BrowserWindow, name: string): Promise<boolean> {
  const message = `“${name}” already exists. Replace it?`
  return (await ask(window, { yes: 'Replace', no: 'Cancel' }, { message, defaultId: 1 })) === 'yes'
}

const changedOutside = (name: string) => `“${name}” has been changed by something else.`

export async function askToReopen(window: BrowserWindow, name: string): Promise<boolean> {
  const words = { message: changedOutside(name), detail: 'This window still shows it as it was before.' }
  return (await ask(window, { yes: 'Open the changed file', no: 'Cancel' }, words)) === 'yes'
}

export const askAboutOutsideChange = (window: BrowserWindow, name: string) =>
  ask(
    window,
    { saveAs: 'Save as…', overwrite: 'Overwrite', cancel: 'Cancel' },
    {
      message: changedOutside(name),
      detail: '“Overwrite” replaces those changes with yours. “Save as” keeps both.'
    }
  )

const UNDER_WAY: Record<LongWork, string> = {
  export: 'An export is under way.',
  sweep: 'A sweep is under way.',
  keep: 'A run is being kept.'
}

export async function askToStop(window: BrowserWindow, work: LongWork): Promise<boolean> {
  const words = { message: `${UNDER_WAY[work]} Stop it?`, detail: 'What it has done so far will be lost.' }
  return (await ask(window, { yes: 'Stop', no: 'Cancel' }, { ...words, defaultId: 1 })) === 'yes'
}

/** Each of `works` is a line that describes one. */
export const askToRecover = (window: BrowserWindow, works: readonly string[]) =>
  ask(
    window,
    { recover: 'Recover', discard: 'Discard', later: 'Not now' },
    {
      type: 'question',
      message: 'Recover the work that was not saved?',
      detail: `${works.join('\n')}\n\n“Discard” deletes it for good. “Not now” keeps it, under File › Recover unsaved work.`
    }
  )

export const tellOfDamage = (window: BrowserWindow, paths: readonly string[]) =>
  ask(
    window,
    { ok: 'OK' },
    {
      message: 'A recovery copy of unsaved work is damaged, and cannot be opened.',
      detail: `Your saved files are not affected. What is left of it has been set aside as\n${paths.join('\n')}`
    }
  )

/** The signal withdraws the question. */
export const askAboutHang = (window: BrowserWindow, signal: AbortSignal) =>
  ask(
    window,
    { restart: 'Restart window', wait: 'Wait' },
    {
      message: 'This window is not responding.',
      detail: 'Restarting it keeps your experiment, with its unsaved changes, but not the steps for Undo.',
      defaultId: 1,
      signal
    }
  )

/** `problem` is why a copy could not be saved when this was last asked. */
export function askAboutCrashes(window: BrowserWindow, name: string, edited: boolean, problem?: string) {
  const words = { type: 'error', message: `The window keeps stopping with “${name}” in it.` } as const
  if (!edited) return ask(window, { retry: 'Try again', leave: 'Give up' }, words)
  const detail = problem
    ? `The copy could not be saved. ${problem}`
    : 'Your unsaved changes are safe. “Not now” keeps them, under File › Recover unsaved work.'
  return ask(window, { save: 'Save a copy…', retry: 'Try again', leave: 'Not now' }, { ...words, detail })
}
