import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, join, relative, sep } from 'node:path'
import { isSameFile } from '../../disk/paths'
import { outOf, type Assignment } from '../../experiment/assignment/assignment'
import { keyFor } from '../../experiment/assignment/key'
import {
  markAll,
  withEarlierMarks,
  withOutdatedCounted,
  type Marks
} from '../../experiment/assignment/marking'
import { marksTable } from '../../experiment/assignment/summary'
import { diskProblem } from '../../experiment/diskProblem'
import { csvLines } from '../../experiment/tables/csv'
import { counted } from '../../experiment/wording'
import { collect, isLitter, type Submitted } from '../../host/handIns'
import { blaming } from '../input'
import { checkOutputs, withOutputs } from '../outputs'
import { printWhole } from '../printer'
import { printable, Refusal, refuseFile, warn } from '../refusal'
import { readAssignment } from './assignFile'

interface MarkOptions {
  readonly out?: string
  readonly json?: boolean
  readonly markOutdated?: boolean
  readonly decimalComma?: boolean
}

export async function markFolder(file: string, folder: string, options: MarkOptions): Promise<void> {
  const { out, json, decimalComma } = options
  checkOutputs(file, [out])
  if (out && isSameFile(out, folder)) throw new Refusal(`${out}: This holds the hand-ins.`)
  const experiment = await readAssignment(file)
  const { assignment, marking = [] } = experiment
  const submitted = await submittedIn(folder, out ? [file, out] : [file])
  const found = await collect(submitted).catch(({ message }: Error) => {
    throw new Refusal(`${folder}: ${message}`)
  })
  if (found.length === 0) throw new Refusal(`${folder}: It has no hand-ins in it.`)
  const collected = found.map((each) => withEarlierMarks(each, marking))
  const marks = blaming(file, () =>
    markAll(
      experiment,
      options.markOutdated ? withOutdatedCounted(experiment, collected) : collected,
      (student) => keyFor(experiment, student)
    )
  )

  const table = csvLines(marksTable(assignment, marks), decimalComma)
  await withOutputs([out], async ([output]) => {
    output?.markFor([table])
    output?.add(table)
  })
  if (json) await printWhole(JSON.stringify(entriesOf(assignment, marks)))
  else if (!out) await printWhole(printable(table).trimEnd())
  const { marked, setAside } = marks
  for (const { collected, reason } of setAside) warn(`${collected.file}: ${reason}`)
  if (setAside.length > 0)
    warn(`Marked ${counted(marked.length, 'student')}, and set ${setAside.length} aside.`)
}

/** The files in a folder and in those within it, but for the command's own; or else the one file that is named. */
async function submittedIn(folder: string, own: readonly string[]): Promise<Submitted[]> {
  if (!(await stat(folder).catch(refuseFile(folder))).isDirectory())
    return [await submit(folder, basename(folder))]
  const submitted: Submitted[] = []
  const folders = [folder]
  for (const within of folders) {
    const nameOf = (path: string) => relative(folder, path).replaceAll(sep, '/')
    const entries = await readdir(within, { withFileTypes: true }).catch((error) => {
      if (within === folder) refuseFile(folder)(error)
      submitted.push(unreadable(nameOf(within), diskProblem(error)))
      return []
    })
    for (const entry of entries.filter(({ name }) => !isLitter(name))) {
      const path = join(within, entry.name)
      if (entry.isDirectory()) folders.push(path)
      else if (!own.some((other) => isSameFile(path, other))) submitted.push(await submit(path, nameOf(path)))
    }
  }
  return submitted
}

const unreadable = (name: string, problem: string): Submitted => ({
  name,
  size: 0,
  read: () => Promise.reject(new Error(problem))
})

async function submit(path: string, name: string): Promise<Submitted> {
  try {
    const found = await stat(path)
    // A pipe may never end.
    if (!found.isFile()) return unreadable(name, 'It is not an ordinary file.')
    const read = () => readFile(path).catch((error) => Promise.reject(new Error(diskProblem(error))))
    return { name, size: found.size, read }
  } catch (error) {
    return unreadable(name, diskProblem(error))
  }
}

const entriesOf = (assignment: Assignment, { marked, setAside }: Marks) => [
  ...marked.map(({ collected: { student, file }, points, marks }) => ({
    ...{ student, file, points, outOf: outOf(assignment) },
    questions: marks.map(({ points, attempts }) => ({
      points: points ?? null,
      attempts: attempts.map(({ answer, verdict }) => ({
        answer,
        right: verdict?.isRight,
        slip: verdict?.slip
      }))
    }))
  })),
  ...setAside.map(({ collected: { student = null, file }, cause, reason }) => ({
    ...{ student, file, points: null, outOf: outOf(assignment) },
    ...{ problem: cause, reason }
  }))
]
