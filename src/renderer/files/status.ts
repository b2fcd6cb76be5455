import { shallow } from 'zustand/vanilla/shallow'
import type { DocumentStatus } from '../../preload/bridge'
import { documentStore, isEdited } from '../state/document'

export function documentStatus(): DocumentStatus {
  const { experiment, opened, future, fileName } = documentStore.getState()
  const edited = isEdited()
  const isUsed = edited || future.length > 0 || experiment.runs.length > 0
  return { title: experiment.title, edited, untouched: opened === 0 && !fileName && !isUsed }
}

/** Keeps the title bar up to date. */
export function reportStatus(): void {
  let sent: DocumentStatus | undefined
  function send(): void {
    const status = documentStatus()
    if (!shallow(status, sent)) void window.carom.setStatus((sent = status))
  }
  send()
  documentStore.subscribe(send)
}
