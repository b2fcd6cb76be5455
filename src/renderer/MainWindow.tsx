import { Group, Panel, Separator } from 'react-resizable-panels'
import { SceneCanvas } from './canvas/SceneCanvas'
import { ExportDialog } from './export/ExportDialog'
import { CanvasOverlay } from './panels/overlay/CanvasOverlay'
import { DockPanel } from './panels/DockPanel'
import { TransportBar } from './panels/transport/TransportBar'
import { ShortcutSheet } from './panels/ShortcutSheet'
import { BOTTOM_TABS, SIDE_TABS } from './panels/tabs'
import { Toolbar } from './panels/toolbar/Toolbar'
import { Announcer } from './ui/Announcer'
import './MainWindow.css'

export function MainWindow() {
  return (
    <div className="app">
      <Toolbar />
      <Group orientation="horizontal">
        <Panel minSize={360}>
          <Group orientation="vertical">
            <Panel minSize={180}>
              <main className="stage">
                <div className="stage-scene">
                  <SceneCanvas />
                  <CanvasOverlay />
                </div>
                <TransportBar />
              </main>
            </Panel>
            <Separator className="divider" aria-label="Height of the bottom panel" />
            <DockPanel dock="bottom" label="Results" tabs={BOTTOM_TABS} defaultSize={266} minSize={170} />
          </Group>
        </Panel>
        <Separator className="divider" aria-label="Width of the side panel" />
        <DockPanel dock="side" label="Experiment" tabs={SIDE_TABS} defaultSize={380} minSize={330} />
      </Group>
      <ShortcutSheet />
      <ExportDialog />
      <Announcer />
    </div>
  )
}
