import { createStore } from 'zustand/vanilla'

/** A screen reader takes seconds over a sentence, so older ones are dropped and never queue up. */
const MOST_KEPT = 3

export const announcementStore = createStore<{ readonly lines: readonly { id: number; text: string }[] }>(
  () => ({ lines: [] })
)

/** Has a screen reader say something that the window only draws. */
export function announce(text: string): void {
  announcementStore.setState(({ lines }) => ({
    lines: [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-MOST_KEPT)
  }))
}

export const clearAnnouncements = (): void => announcementStore.setState({ lines: [] })
