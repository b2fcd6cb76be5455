import { isTeachers } from '../../experiment/assignment/assignment'
import type { Experiment } from '../../experiment/experiment'
import { isKept } from '../../experiment/lab/runs'
import { exportKeptCollisions, exportKeptCurves, exportRunsTable } from '../files/labTables'
import { exportPage } from '../files/sharing'
import { hasStatistics } from '../run/runState'
import type { ExportKind, Workspace } from '../workspace/workspace'
import type { Command, CommandGroup } from './command'

const isFree = ({ app }: Workspace) => !app.exporting.state.busy

/** Whether the set-up's run can be exported. Hidden results stay hidden, as for a worksheet. */
export const hasResults = ({ concealment, playback }: Workspace): boolean =>
  !concealment.state.concealed && !playback.state.obstacle

export function askAboutExport({ run, dialog }: Workspace, open: ExportKind, subject?: string): void {
  run.pause()
  dialog.replace({ open, subject })
}

/** `has` says whether there is anything to export. */
const asking = (
  kind: ExportKind,
  label: string,
  has: (workspace: Workspace) => boolean = hasResults
): Command => ({
  id: `export.${kind}`,
  label,
  enabled: (workspace) => isFree(workspace) && has(workspace),
  run: (workspace) => askAboutExport(workspace, kind)
})

/** These have no settings to ask for. */
const atOnce = (
  id: string,
  label: string,
  run: Command['run'],
  count: (experiment: Experiment) => number
): Command => ({
  id: `export.${id}`,
  label,
  enabled: (workspace) => isFree(workspace) && count(workspace.results.state.experiment) > 0,
  run
})

/** An assignment goes out by way of Hand out, which tries its ranges first. */
const sharing = (command: Command): Command => ({
  ...command,
  run: (workspace) =>
    isTeachers(workspace.document.experiment)
      ? workspace.dialog.replace({ open: 'handOut' })
      : command.run(workspace)
})

const keptCount = ({ runs }: Experiment) => runs.filter(isKept).length

export const exportCommands: CommandGroup = {
  menu: 'File › Export',
  sections: [
    [
      { ...asking('report', 'Lab report (PDF)…', () => true), keys: ['CmdOrCtrl+P'] },
      { ...asking('picture', 'Picture (PNG)…', () => true), keys: ['CmdOrCtrl+Shift+P'] },
      { ...asking('video', 'Video (MP4)…'), needs: 'video' }
    ],
    [
      { id: 'export.page', label: 'Web page (HTML)…', enabled: isFree, run: exportPage },
      asking('link', 'Copy link…', () => true)
    ].map(sharing),
    [
      asking('samples', 'Samples (CSV)…'),
      asking('collisions', 'Collisions (CSV)…'),
      asking(
        'statistics',
        'Statistics (CSV)…',
        (workspace) => hasResults(workspace) && hasStatistics(workspace.document.experiment)
      ),
      asking('trajectory', 'Trajectories (XYZ)…')
    ],
    [
      atOnce('runs', 'Runs table (CSV)…', exportRunsTable, ({ runs }) => runs.length),
      atOnce('keptCurves', 'Kept runs’ curves (CSV)…', exportKeptCurves, keptCount),
      atOnce('keptCollisions', 'Kept runs’ collisions (CSV)…', exportKeptCollisions, keptCount),
      asking('sweep', 'Sweep (CSV)…', ({ results }) => results.state.experiment.sweeps.length > 0)
    ],
    [
      {
        id: 'decimalComma',
        label: 'Decimal comma in tables',
        checked: ({ app }) => app.preferences.state.decimalComma,
        run: ({ app }) => app.preferences.set({ decimalComma: !app.preferences.state.decimalComma })
      }
    ]
  ]
}
