// Answers are found by running set-ups, which only a worker does.
import { proxy, type Remote } from 'comlink'
import { useCallback, useEffect, useState } from 'react'
import type { Assigned } from '../../experiment/assignment/assignment'
import type { Key } from '../../experiment/assignment/key'
import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import type { Progress } from '../../experiment/edits/outcome'
import { setupOf } from '../../experiment/experiment'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import { inWorker } from '../workers/inWorker'
import type { AssignmentWorker } from './assignmentWorker'

export type Job<Value> = (worker: Remote<AssignmentWorker>, onProgress: Progress) => Promise<Value>

export const doJob = <Value>(job: Job<Value>, signal: AbortSignal, onProgress: Progress = () => {}) =>
  inWorker('assignmentWorker', signal, (worker: Remote<AssignmentWorker>) =>
    job(
      worker,
      proxy((share: number) => onProgress(share))
    )
  )

interface Outcome<Value> {
  readonly value?: Value
  readonly failure?: string
  readonly share?: number
}

/** Does the job, and again whenever it is another. It is cancelled with its component. */
export function useJob<Value>(job: Job<Value> | undefined): Outcome<Value> {
  const [state, setState] = useState<Outcome<Value> & { job?: Job<Value> }>({})
  useEffect(() => {
    if (!job) return
    const control = new AbortController()
    const { signal } = control
    const show = (outcome: Outcome<Value>) => signal.aborted || setState({ job, ...outcome })
    doJob(job, signal, (share) => show({ share }))
      .then(
        (value) => show({ value }),
        ({ message }: Error) => show({ failure: message })
      )
      // Progress comes by another port, and so can come late.
      .finally(() => control.abort())
    return () => control.abort()
  }, [job])
  return state.job === job ? state : {}
}

/** The document itself, for the panels that are shown only while it has an assignment. */
export const useAssigned = (): Assigned =>
  useStore(useWorkspace().document, ({ experiment }) => experiment) as Assigned

/** All that a worker needs of a document. */
export const lean = (experiment: Assigned): Assigned => ({
  ...EMPTY_EXPERIMENT,
  ...setupOf(experiment),
  view: experiment.view,
  assignment: experiment.assignment
})

/** Each student's key, or why they have none. The assignment must stay as it is while the component is shown. */
export function useKeys(students: readonly string[]): Outcome<Map<string, Key | string>> {
  const experiment = useAssigned()
  const [first] = useState(() => lean(experiment))
  // A name is one line.
  const lines = [...new Set(students)].sort().join('\n')
  const job = useCallback<Job<Map<string, Key | string>>>(
    async (worker, onProgress) => {
      const names = lines.split('\n').filter(Boolean)
      const keys = await worker.keysFor(first, names, onProgress)
      return new Map(names.map((name, i) => [name, keys[i]]))
    },
    [first, lines]
  )
  return useJob(job)
}
