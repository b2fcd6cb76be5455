import { isTeachers, teachersSetup, type Assigned } from '../../experiment/assignment/assignment'
import { copyFor, handOut } from '../../experiment/assignment/copies'
import { keyFor } from '../../experiment/assignment/key'
import { flawsIn } from '../../experiment/assignment/flaws'
import { tryRanges } from '../../experiment/assignment/tryRanges'
import { findFault } from '../../experiment/check'
import { whenRunnable } from '../../experiment/code/startRun'
import { quote } from '../../experiment/fault'
import { readExperiment } from '../../experiment/readExperiment'
import { isSameFile } from '../../disk/paths'
import { blaming, readBytes, readInput } from '../input'
import { saveExperiment } from '../outputs'
import { Refusal, warn } from '../refusal'

const listOf = (faults: readonly string[]) => faults.map((fault) => `\n  ${fault}`).join('')

/** The assignment in a file, or a refusal that says what is wrong with it for every student. */
export async function readAssignment(file: string): Promise<Assigned> {
  const experiment = await readInput(file)
  if (!experiment.assignment) throw new Refusal(`${file}: It has no "assignment".`)
  const flaws = flawsIn(experiment as Assigned)
  if (flaws.length > 0) throw new Refusal(`${file}: The assignment cannot be used.${listOf(flaws)}`)
  return whenRunnable(teachersSetup(experiment as Assigned), () => experiment as Assigned)
}

/** For a whole class, which only an assignment that works for anyone is fit for. */
export function checkedHandOut(file: string, experiment: Assigned): Assigned {
  const { faults } = tryRanges(experiment)
  if (faults.length > 0) throw new Refusal(`${file}: It would not work for every student.${listOf(faults)}`)
  return blaming(file, () => handOut(experiment))
}

function checkedCopy(file: string, experiment: Assigned, student: string): Assigned {
  const key = keyFor(experiment, student)
  if (typeof key === 'string')
    throw new Refusal(`${file}: The numbers of ${quote(student)} do not work. ${key}`)
  const copy = blaming(file, () => copyFor(experiment, student))
  const fault = findFault(copy)
  if (fault) throw new Refusal(`--student: ${fault.message}`)
  const { faults } = isTeachers(experiment) ? tryRanges(experiment) : { faults: [] }
  if (faults.length > 0) warn(`${file}: It would not work for some others.${listOf(faults)}`)
  return copy
}

export async function assignFile(file: string, { student, out }: { student?: string; out: string }) {
  if (isSameFile(out, file))
    throw new Refusal(`${out}: This is the assignment itself. Give the copy a file of its own.`)
  if (student?.trim() === '') throw new Refusal('--student: Give a name.')
  const experiment = await readAssignment(file)
  const copy =
    student === undefined ? checkedHandOut(file, experiment) : checkedCopy(file, experiment, student)
  // Only a copy that nobody has answered may be replaced.
  const old = await readBytes(out)
    .then((bytes) => readExperiment(new TextDecoder().decode(bytes)))
    .catch(() => undefined)
  const mustBeNew = !old?.handIn || old.handIn.answers.flat().length > 0
  await saveExperiment(out, copy, { mustBeNew })
}
