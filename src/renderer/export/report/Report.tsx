import { unseal } from '../../../experiment/lab/sealed'
import { unsealMeasured } from '../../../experiment/measured/measured'
import { joinRemarks } from '../../../experiment/wording'
import type { Picture } from '../../canvas/picture'
import type { Plot } from '../../charts/plotsOnShow'
import type { Paper } from '../../state/preferences'
import type { Findings } from '../worker/findings'
import { Collisions } from './Collisions'
import { Gas } from './Gas'
import { hasRunsToReport, Runs, SweepSection } from './LabWork'
import { Measurements } from './Measurements'
import { Results } from './Results'
import { SetUp } from './SetUp'
import './Report.css'

interface Props {
  view: Picture
  author: string
  paper: Paper

  /** Why the set-up cannot be played, if it cannot. */
  obstacle: string | undefined
  /** Absent while results are hidden, or the set-up cannot be played. */
  run?: { readonly findings: Findings; readonly plots: readonly Plot[] }
}

/** It is rendered once, and printed. */
export function Report({ view, author, paper, obstacle, run }: Props) {
  const { experiment } = view
  const { title, notes } = experiment
  const date = new Date().toLocaleDateString(undefined, { dateStyle: 'long' })
  return (
    <div className="report">
      <style>{`@page { size: ${paper} }`}</style>
      <header>
        <h1>{title || 'Untitled experiment'}</h1>
        <p>{joinRemarks(author, date)}</p>
      </header>
      {notes.trim() && <p className="report-notes">{notes.trim()}</p>}
      {experiment.measured && <Measurements measured={unsealMeasured(experiment.measured)} />}
      <SetUp view={view} />
      {obstacle && <p>{obstacle}</p>}
      {run && (
        <>
          <Results view={view} findings={run.findings} plots={run.plots} />
          {run.findings.gas && <Gas gas={run.findings.gas} experiment={view.experiment} />}
          <Collisions view={view} findings={run.findings} />
        </>
      )}

      {hasRunsToReport(experiment) && <Runs experiment={experiment} />}
      {experiment.sweeps.map((sweep, index) => (
        <SweepSection key={index} experiment={experiment} sweep={unseal(sweep)} />
      ))}
    </div>
  )
}
