import { Layers, LayoutGrid, Magnet, Redo2, Settings2, Share, Undo2 } from 'lucide-react'
import { appearanceCommands, digitCommands } from '../../commands/appearance'
import { redoCommand, trackCommand, undoCommand } from '../../commands/edit'
import { exportCommands } from '../../commands/export'
import { examplesCommand } from '../../commands/file'
import { shortcutsCommand } from '../../commands/help'
import { showCommands } from '../../commands/show'
import { runCommand } from '../../commands/table'
import { snapCommand } from '../../commands/tools'
import { bottomPanelCommand, sidePanelCommand } from '../../commands/view'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { NamedDialog } from '../../ui/Dialog'
import { Menu } from '../../ui/Menu'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useReference, useSimpleView, useStore, useWorkspace } from '../../ui/useWorkspace'
import { useFolding } from '../../ui/useFolding'
import { Gallery } from '../examples/Gallery'
import { ToolButtons } from './ToolButtons'
import { ReferenceMenu } from './ReferenceMenu'
import './Toolbar.css'

const DIMENSIONS = { '1D': '1D', '2D': '2D' }

/** What a narrow window gives up, in order. */
const FOLDS = ['space', 'edit-labels', 'title', 'file-labels', 'tool-labels', 'view-labels', 'heading']

const VIEW_MENU = [
  [sidePanelCommand, bottomPanelCommand],
  ...appearanceCommands.sections,
  ...digitCommands.sections,
  [shortcutsCommand]
]

export function Toolbar() {
  const workspace = useWorkspace()
  const title = useStore(
    workspace.document,
    ({ experiment, fileName }) => experiment.title || fileName || 'Untitled'
  )
  const edited = useStore(workspace.document, () => workspace.document.isEdited)
  const track = useExperiment(({ physics }) => physics.track)
  const isLab = useReference() === 'lab'
  const simple = useSimpleView()
  return (
    <header className="toolbar" ref={useFolding(FOLDS)}>
      <h1 className="one-line" title={title}>
        {title}
      </h1>
      <span className="toolbar-edited" data-shown={edited}>
        Edited
      </span>
      <hr />
      <div className="toolbar-tools">
        <ToolButtons />
      </div>
      <hr />
      <div className="toolbar-edit">
        <CommandButton command={undoCommand} icon={Undo2} iconOnly />
        <CommandButton command={redoCommand} icon={Redo2} iconOnly />
        <CommandButton
          command={snapCommand}
          icon={Magnet}
          tooltip="Snap to the grid, to touching and into line"
        />
      </div>
      <hr />
      <Segmented
        label="Dimensions"
        options={DIMENSIONS}
        value={track ? '1D' : '2D'}
        onChange={() => void runCommand(workspace, trackCommand)}
      />
      <div className="toolbar-view">
        <Menu label="Show" sections={showCommands.sections}>
          <Button label="Show" icon={Layers} tooltip="Choose what the canvas draws" />
        </Menu>
        {!(simple && isLab) && <ReferenceMenu />}
      </div>
      <hr />
      <div className="toolbar-file">
        <CommandButton command={examplesCommand} label="Examples" icon={LayoutGrid} />
        <NamedDialog name="examples" title="Examples" width={1180}>
          <Gallery />
        </NamedDialog>
        <Menu label="Export" sections={exportCommands.sections}>
          <Button
            label="Export"
            icon={Share}
            variant="outline"
            tooltip="A report, pictures, a video or tables"
          />
        </Menu>
        <Menu label="View" sections={VIEW_MENU}>
          <Button label="View" tooltip="Panels, theme, type size and digits" icon={Settings2} iconOnly />
        </Menu>
      </div>
    </header>
  )
}
