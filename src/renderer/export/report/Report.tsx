import { unseal } from '../../../experiment/lab/sealed'
import type { Picture } from '../../canvas/picture'
import type { Plot } from '../../charts/plotsOnShow'
import { splitNotes } from '../../panels/notes/splitNotes'
import type { Paper } from '../../state/preferences'
import { joinRemarks } from '../pictures'
import type { Findings } from '../worker/findings'
import { Collisions } from './Collisions'
import { Gas } from './Gas'
import { Runs, SweepSection, type Trials } from './LabWork'
import { Results } from './Results'
import { SetUp } from './SetUp'
import './Report.css'

interface Props {
  view: Picture
  author: string
  paper: Paper
  /** Results are hidden, and with them the answers in the notes. */
  concealed: boolean
  /** Absent from a report of the set-up alone. */
  run?: { readonly findings: Findings; readonly plots: readonly Plot[]; readonly trials: Trials }
}

/** It is rendered once, and printed. */
export function Report({ view, author, paper, concealed, run }: Props) {
  const { experiment } = view
  const { title } = experiment
  const notes = concealed ? splitNotes(experiment.notes).task : experiment.notes
  const date = new Date().toLocaleDateString(undefined, { dateStyle: 'long' })
  return (
    <div className="report">
      <style>{`@page { size: ${paper} }`}</style>
      <header>
        <h1>{title || 'Untitled experiment'}</h1>
        <p>{joinRemarks(author, date)}</p>
      </header>
      {notes.trim() && <p className="report-notes">{notes.trim()}</p>}
      <SetUp view={view} />
      {run && (
        <>
          <Results view={view} findings={run.findings} plots={run.plots} />
          {run.findings.gas && <Gas gas={run.findings.gas} />}
          <Collisions view={view} findings={run.findings} />
          {(experiment.runs.length > 0 || run.trials.entries.length > 1) && (
            <Runs experiment={experiment} trials={run.trials} findings={run.findings} />
          )}
          {experiment.sweeps.map((sweep, index) => (
            <SweepSection key={index} experiment={experiment} sweep={unseal(sweep)} />
          ))}
        </>
      )}
    </div>
  )
}
