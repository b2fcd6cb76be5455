import { readFileSync, writeFileSync } from 'node:fs'
import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect, test, type App } from './app'
import { field } from './editor'

export const pathOf = (name: string) => test.info().outputPath(name)
export const savedWidth = (path: string) => JSON.parse(readFileSync(path, 'utf8')).arena.width
export const width = (app: App) => field(app.page, 'Width')

export const expectTitle = (app: App, name: string) => expect.poll(() => app.title()).toBe(`${name} – Carom`)

export const expectTitles = (app: App, ...names: string[]) =>
  expect.poll(() => app.titles()).toEqual(names.map((name) => `${name} – Carom`).sort())

export const expectDialogs = (app: App, ...kinds: string[]) =>
  expect.poll(async () => (await app.dialogs()).map(({ kind }) => kind)).toEqual(kinds)

export const expectAsked = (app: App, words: string) =>
  expect.poll(async () => (await app.dialogs()).at(-1)?.message).toContain(words)

export function fileNamed(name: string, text = writeExperiment(starter)) {
  writeFileSync(pathOf(name), text)
  return pathOf(name)
}

export async function typeWidth(app: App, value: string) {
  await width(app).fill(value)
  await width(app).press('Enter')
  // In a crowd, the field shows the old value until a worker has made the edit.
  await expect.poll(async () => Number(await width(app).inputValue())).toBe(Number(value))
  await expect.poll(() => app.title()).toContain('(edited)')
}

/** As the system does it, with real files behind the drag. */
export async function drop(app: App, ...files: string[]) {
  const session = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  }
}

/** The answer to a dialog goes to the page and back. Until it has, a request to close joins the last one. */
export const answerHeard = ({ page }: App) =>
  page.evaluate(async () => {
    await window.carom.readClipboard()
    await window.carom.readClipboard()
  })
