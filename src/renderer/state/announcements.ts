import { Store } from './store'

/** A screen reader takes seconds over a sentence, so older ones are dropped and never queue up. */
const MOST_KEPT = 3

/** What a screen reader says of things that the window only draws. */
export class Announcements extends Store<{ readonly lines: readonly { id: number; text: string }[] }> {
  constructor() {
    super({ lines: [] })
  }

  say(text: string): void {
    const { lines } = this.state
    this.set({ lines: [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-MOST_KEPT) })
  }
}
