import { ipcMain, type WebContents } from 'electron'
import { CALL_CHANNEL, type Calls, type Notices } from '../preload/bridge'
import { isOwnUrl } from './page'

type Answers = {
  [Name in keyof Calls]: (
    ...values: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Awaited<ReturnType<Calls[Name]>>
}

const answersOf = new WeakMap<WebContents, Answers>()

/** The one way in from the windows. A call reaches only the answers of the window that made it. */
export function openGateway(): void {
  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: keyof Calls, ...values) => {
    const answers = answersOf.get(sender)
    const isOwnPage = senderFrame === sender.mainFrame && isOwnUrl(senderFrame.url)
    if (!answers || !isOwnPage || !Object.hasOwn(answers, name)) throw new Error(`Refused the call ${name}.`)
    return Reflect.apply(answers[name], undefined, values)
  })
}

export function answerCalls(contents: WebContents, answers: Answers): void {
  answersOf.set(contents, answers)
}

export function notify<Name extends keyof Notices>(
  contents: WebContents,
  name: Name,
  ...values: Parameters<Notices[Name]>
): void {
  contents.send(name, ...values)
}
