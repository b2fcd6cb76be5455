import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Assigned } from '../src/experiment/assignment/assignment'
import { copyFor, handInFile } from '../src/experiment/assignment/copies'
import { ASSIGNMENTS } from '../src/experiment/examples/assignments'
import { writeExperiment } from '../src/experiment/writeExperiment'
import type { Figure } from './figure'
import { costsOf } from './files'

/** What `carom mark` costs for a folder with this many students' hand-ins, in CPU seconds. */
function costOfMarking(experiment: Assigned, students: number): number {
  const folder = mkdtempSync(join(tmpdir(), 'carom-class-'))
  try {
    const answers = experiment.assignment.questions.map(() => [1])
    for (let number = 1; number <= students; number++) {
      const student = `Student ${number}`
      const copy = { ...copyFor(experiment, student), handIn: { student, answers } }
      writeFileSync(
        join(folder, `${student}.carom`),
        writeExperiment(handInFile(copy, new Date().toISOString()))
      )
    }
    const mark = (path: string) => ['mark', path, folder]
    return costsOf({ 'teacher.carom': () => writeExperiment(experiment) }, 0, mark)[0].seconds
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Each of the gallery's assignments, for a large class. */
export async function measureMarking(): Promise<Figure[]> {
  return ASSIGNMENTS.flatMap(({ title, make }) => {
    const [tenth, most] = [30, 300].map((students) => costOfMarking(make() as Assigned, students))
    return [
      { name: `Marking 300 of ${title}`, value: most, unit: 'CPU s' },
      { name: `Marking ten times as many of ${title}`, value: most / tenth, unit: '×', atMost: 12 }
    ]
  })
}
