import type { Remote } from 'comlink'
import type { Checked } from '../../experiment/code/check/checkCode'
import type { Stepping } from '../../physics/scene'
import type { Editing } from '../state/editing/edits'
import { Store } from '../state/store'
import { inWorker } from '../workers/inWorker'
import type { CheckWorker } from './checkWorker'

/** Checks a user's code in a worker of its own. Gives nothing if it is called off. */
export async function tryCode({ code = '', codeInPixels }: Stepping, signal: AbortSignal) {
  try {
    return await inWorker('checkWorker', signal, async (check: Remote<CheckWorker>): Promise<Checked> =>
      check(code, codeInPixels)
    )
  } catch (error) {
    if (signal.aborted) return
    return { problem: { message: (error as Error).message }, printed: [] }
  }
}

interface CheckState {
  readonly isUnderWay: boolean
  readonly last?: { readonly code: string | undefined; readonly checked: Checked }
}

/** The Check button, and what it last found. */
export class Checking extends Store<CheckState> {
  private present: AbortController | undefined

  constructor(private readonly editing: Editing) {
    super({ isUnderWay: false })
  }

  readonly check = async (): Promise<void> => {
    const { document, signal } = this.editing
    const { stepped } = document.experiment
    this.present?.abort()
    this.present = new AbortController()
    this.set({ isUnderWay: true })
    const checked = await tryCode(stepped, AbortSignal.any([signal, this.present.signal]))
    if (checked) this.set({ isUnderWay: false, last: { code: stepped.code, checked } })
  }
}
