import { finishTyping } from '../state/editing/entries'
import { editsMade } from '../state/editing/longEdits'
import { showError } from '../state/notices'
import { openDroppedFiles, openOffered, openRecovered } from './opening'
import { copyNow, keepRecoveryCopy } from './recovery'
import { mayClose } from './saving'
import { reportStatus } from './status'

/** Joins the window's document to the main process. All else must be listening by now. */
export function startFiles(): void {
  const { carom } = window
  reportStatus()
  keepRecoveryCopy()
  openDroppedFiles()
  carom.answer('open', openOffered)
  carom.answer('recover', openRecovered)
  carom.answer('ping', () => {})
  carom.answer('settle', async () => {
    finishTyping()
    await Promise.all([copyNow(), editsMade()])
    return copyNow()
  })
  carom.answer('mayClose', mayClose)
  carom.answer('showError', showError)
  void carom.start()
}
