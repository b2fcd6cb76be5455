// What goes out to students, and what comes back. Each is built up from named keys, so whatever else a document
// holds (kept runs, sweeps, measurements, marks) stays behind.
import { EMPTY_EXPERIMENT } from '../defaults'
import { setupOf, withSetup, type Experiment, type Setup } from '../experiment'
import { asWritten } from '../setup/ids'
import { isSealed, isTeachers, teachersSetup, type Assigned, type HandIn } from './assignment'
import { dealtTo, editionOf } from './deal'
import { withStandIns, withUnknowns } from './givens'

function bare({ title, notes, view, assignment }: Assigned, setup: Setup, handIn: HandIn): Assigned {
  return { ...EMPTY_EXPERIMENT, title, notes, view, ...setupOf(setup), assignment, handIn }
}

/** For the whole class: it asks for a name. Throws an `ExperimentError` if its numbers cannot be dealt. */
export function handOut(experiment: Assigned): Assigned {
  const { assignment, notes, view } = experiment
  const setup = setupOf(teachersSetup(experiment))
  const issued = {
    ...experiment,
    notes: assignment.text === undefined ? notes : '',
    view: { ...view, hideResults: false },
    assignment: { ...assignment, edition: editionOf(experiment), setup: asWritten(setup) }
  }
  const answers = assignment.questions.map(() => [])
  return bare(issued, withStandIns(setup, assignment.hidden), { answers })
}

/** A student's copy as far as they have got, with the set-up that they were given. */
export function withHandIn(copy: Assigned, handIn: HandIn): Assigned {
  const { student, opened } = handIn
  const setup = student === undefined ? teachersSetup(copy) : dealtTo(copy, student)
  const shown = withStandIns(setup, opened ? [] : copy.assignment.hidden)
  return { ...(withSetup(copy, shown) as Assigned), handIn }
}

/** The hand-out, once this name is typed into it. */
export function copyFor(experiment: Assigned, student: string): Assigned {
  const copy = handOut(experiment)
  return withHandIn(copy, { student: student.trim(), answers: copy.handIn!.answers })
}

/** The small file that a student hands in. */
export const handInFile = (copy: Assigned, time: string): Assigned =>
  bare({ ...copy, notes: '' }, copy, { ...copy.handIn!, time })

/** What a link or a web page holds. A teacher's is the hand-out, so that no marks and no names go with it. */
export const forSharing = (experiment: Experiment): Experiment =>
  isTeachers(experiment) ? handOut(experiment) : experiment

/** For showing to a student, who before giving a name has no numbers of their own either. */
export function withGivensVeiled(experiment: Experiment): Experiment {
  if (!isSealed(experiment)) return experiment
  const { hidden, vary } = experiment.assignment!
  const undealt = experiment.handIn!.student === undefined ? vary.map(({ path }) => path) : []
  return withUnknowns(experiment, [...hidden, ...undealt])
}
