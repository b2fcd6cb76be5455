import { Group, Panel, Separator } from 'react-resizable-panels'
import { isSealed } from '../experiment/assignment/assignment'
import { AssignmentDialog, useSideTabs } from './assignment/entry'
import { SceneCanvas } from './canvas/SceneCanvas'
import { ExportDialog } from './export/ExportDialog'
import { CanvasOverlay } from './panels/overlay/CanvasOverlay'
import { DockPanel } from './panels/DockPanel'
import { MeasurementsDialog } from './panels/measured/MeasurementsDialog'
import { TransportBar } from './panels/transport/TransportBar'
import { ShortcutSheet } from './panels/ShortcutSheet'
import { BOTTOM_TABS } from './panels/tabs'
import { Toolbar } from './panels/toolbar/Toolbar'
import { Announcer } from './ui/Announcer'
import { useUpright } from './ui/useMedia'
import { useExperiment } from './ui/useWorkspace'
import './MainWindow.css'
import './touch.css'

const BESIDE = { defaultSize: 380, minSize: 330 }

/** The bars and the results take 460 pixels, and of the rest the canvas gets a little over half. */
const under = () =>
  ({
    defaultSize: Math.max(Math.round(0.445 * (innerHeight - 460)), 170),
    minSize: 170,
    sizeKey: 'uprightSize'
  }) as const

export function MainWindow() {
  const upright = useUpright()
  const sideTabs = useSideTabs()
  // Even the totals at the start could be what a student is asked for.
  const hasResults = !useExperiment(isSealed)
  return (
    <div className="app" data-upright={upright || undefined}>
      <Toolbar />
      <Group orientation={upright ? 'vertical' : 'horizontal'}>
        <Panel minSize={360}>
          <Group orientation="vertical" key={String(hasResults)}>
            <Panel minSize={180}>
              <main className="stage">
                <div className="stage-scene">
                  <SceneCanvas />
                  <CanvasOverlay />
                </div>
                <TransportBar />
              </main>
            </Panel>
            {hasResults && (
              <>
                <Separator className="divider" aria-label="Height of the bottom panel" />
                <DockPanel dock="bottom" label="Results" tabs={BOTTOM_TABS} defaultSize={266} minSize={170} />
              </>
            )}
          </Group>
        </Panel>
        <Separator className="divider" aria-label={`${upright ? 'Height' : 'Width'} of the side panel`} />
        <DockPanel dock="side" label="Experiment" tabs={sideTabs} {...(upright ? under() : BESIDE)} />
      </Group>
      <ShortcutSheet />
      <ExportDialog />
      <MeasurementsDialog />
      <AssignmentDialog />
      <Announcer />
    </div>
  )
}
