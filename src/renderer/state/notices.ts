import { Store } from './store'

export interface Notice {
  /** A notice fades by itself; an error stays until it is dismissed, or another experiment is opened. */
  readonly kind: 'notice' | 'error'
  readonly message: string
  readonly detail?: string
  readonly action?: { readonly label: string; run(): void }
}

const MOST_SHOWN = 3

export class Notices extends Store<{ readonly notices: readonly Notice[] }> {
  constructor() {
    super({ notices: [] })
  }

  /** Says nothing without a message. */
  say(message: string | undefined, action?: Notice['action']): void {
    if (message) this.show({ kind: 'notice', message, action })
  }

  error(message: string, detail?: string): void {
    this.show({ kind: 'error', message, detail })
  }

  dismiss(isDone: (notice: Notice) => boolean): void {
    const { notices } = this.state
    if (notices.some(isDone)) this.set({ notices: notices.filter((notice) => !isDone(notice)) })
  }

  /** Those that only tell of something. */
  dismissNews(): void {
    this.dismiss(({ kind, action }) => kind === 'notice' && !action)
  }

  private show(notice: Notice): void {
    // A new notice outdates the last one, but never an error that has not been read.
    const kept = this.state.notices.filter(
      ({ kind, message }) => kind === 'error' && message !== notice.message
    )
    this.set({ notices: [...kept, notice].slice(-MOST_SHOWN) })
  }
}
