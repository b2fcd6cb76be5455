import type { Picture } from '../../canvas/picture'
import type { Plot } from '../../charts/plotsOnShow'
import type { Paper } from '../../state/preferences'
import { joinRemarks } from '../pictures'
import type { Findings } from '../worker/findings'
import { Collisions } from './Collisions'
import { Gas } from './Gas'
import { Results } from './Results'
import { SetUp } from './SetUp'
import './Report.css'

interface Props {
  view: Picture
  author: string
  paper: Paper
  /** Absent from a report of the set-up alone. */
  run?: { readonly findings: Findings; readonly plots: readonly Plot[] }
}

/** It is rendered once, and printed. */
export function Report({ view, author, paper, run }: Props) {
  const { title, notes } = view.experiment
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
          <Results view={view} {...run} />
          {run.findings.gas && <Gas gas={run.findings.gas} />}
          <Collisions view={view} findings={run.findings} />
        </>
      )}
    </div>
  )
}
