import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import type { Experiment } from '../../../experiment/experiment'
import { printablePicture } from '../../canvas/scenePrinter'
import type { Plot } from '../../charts/plotsOnShow'
import { runDrawing } from '../../panels/plots/runDrawing'
import { plotLabel, MEASURED_PLOTS, type Chosen } from '../../run/plotChoice'
import { referenceName } from '../../run/reference'
import type { Paper } from '../../state/preferences'
import { FONT_FAMILY } from '../../ui/theme'
import { exportFile, type Output } from '../../files/exportFile'
import type { Digits } from '../../numbers/digits'
import { describeSpikes } from '../../panels/plots/forceCurves'
import { WorkspaceContext } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import { runJob } from '../runJob'
import type { Findings } from '../worker/findings'
import { PAGE_WIDTH } from './Figure'
import { Report } from './Report'

interface ReportChoice {
  readonly author: string
  readonly paper: Paper
  /** Without it, the set-up is not run. */
  readonly until: number | undefined
}

export function exportReport(workspace: Workspace, { until, ...choice }: ReportChoice): Promise<void> {
  const view = printablePicture(workspace, PAGE_WIDTH)
  const { experiment } = view
  const { reference } = workspace.reference.state
  const beside =
    experiment.measured && reference === 'lab' ? (['energy', 'momentum', ...MEASURED_PLOTS] as const) : []
  const plotChoices = { ...workspace.plots.state, shown: [...workspace.plots.toReport, ...beside] }
  const following = workspace.plots.linesToFollow(reference, plotChoices.shown)
  const request = until !== undefined && {
    experiment: workspace.results.toRunAgain(),
    until,
    following,
    compare: workspace.plots.isComparing
  }
  const { obstacle } = workspace.playback.state
  return exportFile(workspace.app, 'pdf', 'report', async (output) => {
    let findings: Findings | undefined
    if (request) await runJob('findings', request, output, (steps) => (findings = steps.at(-1)!.piece))
    const run = findings && {
      findings,
      plots: plotsOf(workspace.app.digits, experiment, findings, plotChoices)
    }
    await print(
      <WorkspaceContext value={workspace}>
        <Report view={view} run={run} obstacle={obstacle} {...choice} />
      </WorkspaceContext>,
      experiment.title,
      output
    )
  })
}

/** Energy, momentum, any solver's error, and whatever else the Plots tab shows, with the lines that the user chose. */
function plotsOf(
  digits: Digits,
  experiment: Experiment,
  { series, errors, noise, suitedSpeed, end }: Findings,
  { shown, choices }: Chosen
): Plot[] {
  const plots = new Set(['energy', 'momentum', ...shown, 'error'] as const)
  if (!errors) plots.delete('error')
  const { reference } = series
  const source = { experiment, series, errors, noise, suitedSpeed, span: end || suitedSpeed }
  const frame =
    reference === 'lab' ? undefined : `${referenceName(reference, experiment)}; the tables are in the lab’s.`
  return [...plots].map((plot) => {
    const { drawing, spikes } = runDrawing(plot, {
      ...source,
      isLab: reference === 'lab',
      choice: choices[plot]
    })
    return {
      label: plotLabel(plot),
      drawing,
      remark: plot === 'force' ? describeSpikes(digits, spikes) : frame
    }
  })
}

/**
 * The report is a part of the window's own page that shows only in print. So it has all of the window's
 * restrictions, and React sees to it that the user's text stays text.
 */
export async function print(report: ReactNode, title: string, output: Output): Promise<void> {
  const paper = document.getElementById('paper')!
  const failures: unknown[] = []
  const root = createRoot(paper, { onUncaughtError: (error) => failures.push(error) })
  const usualTitle = document.title
  try {
    flushSync(() => root.render(report))
    if (failures.length > 0) throw failures[0]
    // Each script's letters are in a file of their own, which hidden text does not call for.
    await document.fonts.load(`12px ${FONT_FAMILY}`, paper.textContent)
    document.title = title || 'Lab report'
    await output.print()
  } finally {
    document.title = usualTitle
    root.unmount()
  }
}
