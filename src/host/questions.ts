// What either host may have to ask the user.
import type { LongWork, Questions } from './host'

export interface Question<Answer extends string> {
  readonly message: string
  readonly detail?: string
  /** Each button's label. Escape chooses the last. */
  readonly answers: Record<Answer, string>
  /** What Enter chooses, if not the first. */
  readonly usual?: NoInfer<Answer>
}

/** A host's way to put a question. */
type Ask = <Answer extends string>(question: Question<Answer>) => Promise<Answer>

const UNDER_WAY: Record<LongWork, string> = {
  export: 'An export is under way.',
  sweep: 'A sweep is under way.',
  keep: 'A run is being kept.'
}

/** Those that the app itself asks, about the document of this name. */
export const questionsAbout = (document: { readonly name: string }, ask: Ask): Questions => ({
  askAboutChanges: () =>
    ask({
      message: `Save the changes to “${document.name}”?`,
      detail: 'They will be lost if you do not save them.',
      answers: { save: 'Save', discard: 'Don’t save', cancel: 'Cancel' }
    }),
  askToStop: async (work) =>
    (await ask({
      message: `${UNDER_WAY[work]} Stop it?`,
      detail: 'What it has done so far will be lost.',
      answers: { stop: 'Stop', cancel: 'Cancel' },
      usual: 'cancel'
    })) === 'stop'
})

export const changedOutside = (name: string) => `“${name}” has been changed by something else.`

export const aboutOutsideChange = (name: string) => ({
  message: changedOutside(name),
  detail: '“Overwrite” replaces those changes with yours. “Save as” keeps both.',
  answers: { saveAs: 'Save as…', overwrite: 'Overwrite', cancel: 'Cancel' }
})

export const RECOVER_LABEL = 'Recover unsaved work…'

export const ABOUT_RECOVERY = {
  message: 'Recover the work that was not saved?',
  detail: '“Discard” deletes it for good. “Not now” keeps it, under File › Recover unsaved work.',
  answers: { recover: 'Recover', discard: 'Discard', later: 'Not now' }
}

export const describeWork = ({ name, time }: { name: string; time: number }): string =>
  `“${name}”, from ${new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`

export const aboutCarom = (version: string) => ({
  message: `Carom ${version}`,
  detail: 'A lab for two-dimensional collisions.\nFree software under the MIT licence.',
  answers: { licences: 'Licences', close: 'Close' },
  usual: 'close' as const
})
