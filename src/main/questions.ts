import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron'
import { ABOUT_RECOVERY, changedOutside, type Question } from '../host/questions'

export async function ask<Answer extends string>(
  window: BrowserWindow,
  { answers, usual, ...words }: Question<Answer>,
  options?: Partial<MessageBoxOptions>
): Promise<Answer> {
  const keys = Object.keys(answers) as Answer[]
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Carom',
    buttons: Object.values<string>(answers),
    defaultId: usual ? keys.indexOf(usual) : 0,
    cancelId: keys.length - 1,
    noLink: true,
    ...words,
    ...options
  })
  return keys[response]
}

export async function askToReplace(window: BrowserWindow, name: string): Promise<boolean> {
  const message = `“${name}” already exists. Replace it?`
  return (await ask(window, { message, answers: { yes: 'Replace', no: 'Cancel' }, usual: 'no' })) === 'yes'
}

export async function askToReopen(window: BrowserWindow, name: string): Promise<boolean> {
  const words = { message: changedOutside(name), detail: 'This window still shows it as it was before.' }
  return (await ask(window, { ...words, answers: { yes: 'Open the changed file', no: 'Cancel' } })) === 'yes'
}

/** Each of `works` is a line that describes one. */
export const askToRecover = (window: BrowserWindow, works: readonly string[]) =>
  ask(window, ABOUT_RECOVERY, { type: 'question', detail: `${works.join('\n')}\n\n${ABOUT_RECOVERY.detail}` })

export const tellOfDamage = (window: BrowserWindow, paths: readonly string[]) =>
  ask(window, {
    message: 'A recovery copy of unsaved work is damaged, and cannot be opened.',
    detail: `Your saved files are not affected. What is left of it has been set aside as\n${paths.join('\n')}`,
    answers: { ok: 'OK' }
  })

/** The signal withdraws the question. */
export const askAboutHang = (window: BrowserWindow, signal: AbortSignal) =>
  ask(
    window,
    {
      message: 'This window is not responding.',
      detail: 'Restarting it keeps your experiment, with its unsaved changes, but not the steps for Undo.',
      answers: { restart: 'Restart window', wait: 'Wait' },
      usual: 'wait'
    },
    { signal }
  )

/** `problem` is why a copy could not be saved when this was last asked. */
export function askAboutCrashes(window: BrowserWindow, name: string, edited: boolean, problem?: string) {
  const message = `The window keeps stopping with “${name}” in it.`
  const look = { type: 'error' } as const
  if (!edited) return ask(window, { message, answers: { retry: 'Try again', leave: 'Give up' } }, look)
  const detail = problem
    ? `The copy could not be saved. ${problem}`
    : 'Your unsaved changes are safe. “Not now” keeps them, under File › Recover unsaved work.'
  const answers = { save: 'Save a copy…', retry: 'Try again', leave: 'Not now' }
  return ask(window, { message, detail, answers }, look)
}
