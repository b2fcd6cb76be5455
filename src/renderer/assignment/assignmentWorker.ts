import { teachersSetup, type Assigned } from '../../experiment/assignment/assignment'
import { NEW_ASSIGNMENT } from '../../experiment/assignment/edits'
import { keyFor, keyOf } from '../../experiment/assignment/key'
import { tryRanges } from '../../experiment/assignment/tryRanges'
import { whenRunnable } from '../../experiment/code/startRun'
import type { Progress } from '../../experiment/edits/outcome'
import type { Setup } from '../../experiment/experiment'
import { ExperimentError, orFault } from '../../experiment/fault'
import { collect } from '../../host/handIns'
import { serve } from '../workers/serve'

const assignmentWorker = {
  tryRanges: (experiment: Assigned, onProgress: Progress) =>
    whenRunnable(teachersSetup(experiment), () => tryRanges(experiment, onProgress)),

  keysFor: (experiment: Assigned, students: readonly string[], onProgress: Progress) =>
    whenRunnable(teachersSetup(experiment), () =>
      students.map((student, index) => {
        onProgress(index / students.length)
        return keyFor(experiment, student)
      })
    ),

  /** Each in the set-up as it stands, or else why it has no value there. */
  solveEach: (setup: Setup, results: readonly string[]) =>
    whenRunnable(setup, () =>
      results.map((result) => {
        const assignment = { ...NEW_ASSIGNMENT, questions: [{ text: '', result, points: 1 }] }
        const key = orFault(() => keyOf(assignment, setup, { withSlips: false }))
        return key instanceof ExperimentError ? key.message : key.questions[0].solved!
      })
    ),

  collect: (files: readonly { name: string; file: Blob }[]) =>
    collect(
      files.map(({ name, file }) => ({
        name,
        size: file.size,
        read: async () => new Uint8Array(await file.arrayBuffer())
      }))
    )
}

export type AssignmentWorker = typeof assignmentWorker
serve('assignmentWorker', assignmentWorker)
