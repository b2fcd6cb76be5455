import { partText, Split, type Parts } from '../../experiment/parts'
import { workOf } from '../../experiment/recoveredExperiment'
import type { DocumentStatus } from '../../host/host'
import type { App } from './app'
import type { Workspace } from './workspace'

/** In milliseconds, from the start of one copy to the start of the next. */
const INTERVAL = 600
/** In milliseconds: how long the window is held up at a time. */
const SLICE = 10

/** A timer is slowed to one a second in a window that is out of sight, but WebKit has nothing better. */
const letWindowDraw = () => globalThis.scheduler?.yield?.() ?? new Promise((resume) => setTimeout(resume))

export function statusOf({ document, number }: Workspace): DocumentStatus {
  const { experiment, future, fileName } = document.state
  const edited = document.isEdited
  const isUsed = edited || future.length > 0 || experiment.runs.length > 0
  return { title: experiment.title, edited, untouched: number === 0 && !fileName && !isUsed }
}

/** Keeps the host's copy of the work fresh, however steadily the user goes on changing it. */
export class Recovery {
  /** What the host has, and of which document. */
  private copied: { readonly split: Split; readonly number: number } | undefined
  private copying: Promise<void> = Promise.resolve()
  private isWaiting = false
  private lastStart = -Infinity
  private lastProblem: string | undefined

  constructor(private readonly app: App) {}

  copySoon(): void {
    if (this.isWaiting) return
    this.isWaiting = true
    const go = () => {
      this.isWaiting = false
      void this.copyNow()
    }
    void this.copying.then(() => setTimeout(go, this.lastStart + INTERVAL - performance.now()))
  }

  /** Resolves once the copy is on disk or, if nothing is unsaved, gone from there. */
  copyNow(): Promise<void> {
    return (this.copying = this.copying
      .then(() => this.copy())
      .catch((error: Error) => {
        this.copied = undefined
        this.tellOf(error.message)
      }))
  }

  private async copy(): Promise<void> {
    const { host, workspace } = this.app
    const { document, number, signal } = workspace
    this.lastStart = performance.now()
    const status = statusOf(workspace)
    const split = new Split(
      workOf(document.experiment),
      this.copied?.number === number ? this.copied.split : undefined
    )
    let parcel: Parts = {}
    let sliceStart = performance.now()
    for (const [id, part] of split.newParts) {
      if (performance.now() - sliceStart >= SLICE) {
        void host.addParts(parcel)
        parcel = {}
        await letWindowDraw()
        if (signal.aborted) return
        sliceStart = performance.now()
      }
      parcel[id] = partText(part)
    }
    void host.addParts(parcel)
    this.copied = { split, number }
    this.tellOf(await host.updateCopy(split.outline, status))
  }

  private tellOf(problem: string | undefined): void {
    if (problem && problem !== this.lastProblem)
      this.app.notices.error('Unsaved changes cannot be kept safe from a crash, so save often.', problem)
    this.lastProblem = problem
  }
}
