import { Fragment } from 'react'
import { isTeachers } from '../../../experiment/assignment/assignment'
import { askingFor, withQuestion } from '../../../experiment/assignment/edits'
import { isBetweenBalls } from '../../../experiment/lab/records'
import { runOf } from '../../../experiment/lab/runs'
import { unseal } from '../../../experiment/lab/sealed'
import { resultsOf, type Result } from '../../../experiment/sweep/results'
import type { Collision } from '../../../physics/collision'
import { useReference, useStore, useWorkspace } from '../../ui/useWorkspace'

/** What a teacher can ask of this collision. Results are those of the first between balls, in the lab's frame. */
export function useAskable({ number, balls }: Collision): readonly Result[] {
  const experiment = useStore(
    useWorkspace().document,
    ({ experiment }) => isTeachers(experiment) && experiment
  )
  if (useReference() !== 'lab' || !experiment) return []
  const row = runOf(experiment.runs, experiment)
  const first = row && unseal(row.record).collisions.find(isBetweenBalls)
  if (first?.number !== number) return []
  const results = resultsOf(
    experiment,
    balls.map(({ index }) => experiment.balls[index])
  )
  // The table totals the collision's balls, and a result those of the whole scene.
  return balls.length === experiment.balls.length
    ? results
    : results.filter(({ key }) => !key.startsWith('total'))
}

/** A cell of one or two numbers. Each that is a result adds a question about it, when pressed. */
export function Askable({ text, results }: { text: string; results: readonly (Result | undefined)[] }) {
  const { app, document } = useWorkspace()
  if (!results.some(Boolean)) return text
  function ask({ id }: Result): void {
    document.edit('add question', (experiment) => withQuestion(experiment, askingFor(experiment, id)))
    app.layout.setDock('side', { tab: 'assignment' })
  }
  return text.split(', ').map((number, i) => {
    const result = results[i]
    const name = `Ask for “${result?.label}”`
    return (
      <Fragment key={i}>
        {i > 0 && ', '}
        {result ? (
          <button
            className="explain-ask"
            aria-label={`${number}. ${name}`}
            title={name}
            onClick={() => ask(result)}
          >
            {number}
          </button>
        ) : (
          number
        )}
      </Fragment>
    )
  })
}
