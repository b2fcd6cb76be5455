import { isKept } from '../../experiment/lab/runs'
import { askAboutExport, type ExportKind } from '../export/exportDialog'
import { exportingStore } from '../export/exportFile'
import { exportKeptCollisions, exportKeptCurves, exportRunsTable } from '../export/labTables'
import { concealmentStore, isConcealed } from '../run/concealment'
import { playbackStore } from '../run/runState'
import { hasStatistics } from '../run/statistics'
import { currentExperiment, documentStore } from '../state/document'
import { prefer, preferenceStore } from '../state/preferences'
import type { Command, CommandGroup } from './command'

const isFree = () => !exportingStore.getState().busy

/** Whether the set-up's run can be exported. Hidden results stay hidden, as for a worksheet. */
export const hasResults = (): boolean => !isConcealed() && !playbackStore.getState().obstacle

const asking = (kind: ExportKind, label: string, enabled = () => isFree() && hasResults()): Command => ({
  id: `export.${kind}`,
  label,
  enabled,
  run: () => askAboutExport(kind)
})

/** These have no settings to ask for. */
const atOnce = (id: string, label: string, run: Command['run'], count: () => number): Command => ({
  id: `export.${id}`,
  label,
  enabled: () => isFree() && !isConcealed() && count() > 0,
  run
})

const keptCount = () => currentExperiment().runs.filter(isKept).length

export const exportCommands: CommandGroup = {
  menu: 'File › Export',
  stores: [exportingStore, concealmentStore, playbackStore, preferenceStore, documentStore],
  sections: [
    [
      { ...asking('report', 'Lab report (PDF)…', isFree), keys: ['CmdOrCtrl+P'] },
      { ...asking('picture', 'Picture (PNG)…', isFree), keys: ['CmdOrCtrl+Shift+P'] },
      asking('video', 'Video (MP4)…')
    ],
    [
      asking('samples', 'Samples (CSV)…'),
      asking('collisions', 'Collisions (CSV)…'),
      asking(
        'statistics',
        'Statistics (CSV)…',
        () => isFree() && hasResults() && hasStatistics(currentExperiment())
      ),
      asking('trajectory', 'Trajectories (XYZ)…')
    ],
    [
      atOnce('runs', 'Runs table (CSV)…', exportRunsTable, () => currentExperiment().runs.length),
      atOnce('keptCurves', 'Kept runs’ curves (CSV)…', exportKeptCurves, keptCount),
      atOnce('keptCollisions', 'Kept runs’ collisions (CSV)…', exportKeptCollisions, keptCount),
      asking(
        'sweep',
        'Sweep (CSV)…',
        () => isFree() && !isConcealed() && currentExperiment().sweeps.length > 0
      )
    ],
    [
      {
        id: 'decimalComma',
        label: 'Decimal comma in tables',
        checked: () => preferenceStore.getState().decimalComma,
        run: () => prefer({ decimalComma: !preferenceStore.getState().decimalComma })
      }
    ]
  ]
}
