import type { TabEntry } from '../ui/Tabs'
import { BallsTab } from './balls/BallsTab'
import { ExplainTab } from './explain/ExplainTab'
import { NotesTab } from './notes/NotesTab'
import { LogTab } from './log/LogTab'
import { PlotsTab } from './plots/PlotsTab'
import { StatisticsTab } from './statistics/StatisticsTab'
import { RunsTab } from './runs/RunsTab'
import { SetupTab } from './setup/SetupTab'
import { CodeTab } from './code/CodeTab'
import { runsCode } from '../../experiment/code/runsCode'

export const SIDE_TABS: readonly TabEntry[] = [
  { id: 'setup', label: 'Set-up', Content: SetupTab },
  { id: 'explain', label: 'Explain', Content: ExplainTab },
  { id: 'notes', label: 'Notes', Content: NotesTab }
]

export const BOTTOM_TABS: readonly TabEntry[] = [
  { id: 'plots', label: 'Plots', Content: PlotsTab },
  { id: 'balls', label: 'Balls', Content: BallsTab },
  { id: 'log', label: 'Log', Content: LogTab, advanced: true },
  { id: 'runs', label: 'Runs', Content: RunsTab },
  { id: 'statistics', label: 'Statistics', Content: StatisticsTab, advanced: true },
  { id: 'code', label: 'Code', Content: CodeTab, isFor: runsCode }
]
