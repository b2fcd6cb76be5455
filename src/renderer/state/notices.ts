import { createStore } from 'zustand/vanilla'
import { differByEdit, documentStore } from './document'

export interface Notice {
  /** A notice fades by itself; an error stays until it is dismissed, or another experiment is opened. */
  readonly kind: 'notice' | 'error'
  readonly message: string
  readonly detail?: string
  readonly action?: { readonly label: string; run(): void }
}

const MOST_SHOWN = 3

export const noticeStore = createStore<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }))

function show(notice: Notice): void {
  // A new notice outdates the last one, but never an error that has not been read.
  const kept = noticeStore
    .getState()
    .notices.filter(({ kind, message }) => kind === 'error' && message !== notice.message)
  noticeStore.setState({ notices: [...kept, notice].slice(-MOST_SHOWN) })
}

export const showNotice = (message: string, action?: Notice['action']): void =>
  show({ kind: 'notice', message, action })

export const showError = (message: string, detail?: string): void => show({ kind: 'error', message, detail })

export function dismissNotice(notice: Notice): void {
  noticeStore.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }))
}

// What was said of one edit is no longer true once that is undone, or followed by another.
documentStore.subscribe((now, before) => {
  if (now.opened !== before.opened) return noticeStore.setState({ notices: [] })
  if (!differByEdit(now.experiment, before.experiment)) return
  for (const notice of noticeStore.getState().notices)
    if (notice.kind === 'notice' && !notice.action) dismissNotice(notice)
})
