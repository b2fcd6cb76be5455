import { ipcMain, type WebContents } from 'electron'
import { isAbsolute } from 'node:path'
import * as z from 'zod'
import { FORMATS } from '../host/files'
import type { Answer, ExportFormat } from '../host/host'
import { CALL_CHANNEL, type Calls } from '../preload/bridge'
import { isOwnUrl } from './page'

export type Answers = { [Name in keyof Calls]: Answer<Calls[Name]> }

const none = z.tuple([])
const index = z.int().nonnegative()
const bytes = z.instanceof(Uint8Array)
const words = z.string().max(1000)
const partId = z.string().regex(/^[\da-f-]{32,36}$/)
const status = z.object({ title: words, edited: z.boolean(), untouched: z.boolean() })
const menuItem = z.object({
  id: words,
  label: words,
  menu: words,
  section: words,
  accelerator: words.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional()
})

/** The page is not trusted to keep to the types. */
const ARGUMENTS: { [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  start: none,
  reply: z.tuple([index, z.union([z.boolean(), z.undefined()])]),
  setMenu: z.tuple([z.array(menuItem).max(1000)]),
  setStatus: z.tuple([status]),
  newWindow: none,
  askAboutChanges: none,
  askToStop: z.tuple([z.enum(['export', 'sweep', 'keep'])]),
  chooseFile: z.tuple([z.enum(['experiment', 'import'])]),
  // A `File` that the page made for itself has an empty path.
  openDroppedPaths: z.tuple([z.array(z.string().refine(isAbsolute))]),
  readFile: z.tuple([index]),
  adopt: z.tuple([index.optional()]),
  saveFile: z.tuple([bytes, z.object({ chooseName: z.boolean() })]),
  addParts: z.tuple([z.record(partId, z.string())]),
  updateCopy: z.tuple([z.object({ text: z.string(), ids: z.array(partId) }), status]),
  beginExport: z.tuple([z.enum(Object.keys(FORMATS) as ExportFormat[]), words]),
  writeExport: z.tuple([bytes, index.optional()]),
  printExport: none,
  finishExport: none,
  discardExport: none,
  readWebPage: none,
  openHelp: none,
  showAbout: none,
  copyText: z.tuple([z.string()]),
  readClipboard: none,
  setAppearance: z.tuple([
    z.object({ theme: z.enum(['system', 'light', 'dark']), zoom: z.number().min(0.5).max(3) })
  ])
}

const answersOf = new WeakMap<WebContents, Answers>()

/** The one way in from the windows. A call reaches only the answers of the window that made it. */
export function openGateway(): void {
  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: keyof Calls, ...values) => {
    const answers = answersOf.get(sender)
    const isOwnPage = senderFrame === sender.mainFrame && isOwnUrl(senderFrame.url)
    const checked = Object.hasOwn(ARGUMENTS, name) && ARGUMENTS[name].safeParse(values).data
    if (!answers || !isOwnPage || !checked) throw new Error(`Refused the call ${name}.`)
    return Reflect.apply(answers[name], undefined, checked)
  })
}

export function answerCalls(contents: WebContents, answers: Answers): void {
  answersOf.set(contents, answers)
}
