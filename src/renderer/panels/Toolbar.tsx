import { Circle, MousePointer2, PanelBottom, PanelRight, Redo2, Undo2 } from 'lucide-react'
import { useStore } from 'zustand'
import { redoCommand, trackCommand, undoCommand } from '../commands/edit'
import { runCommand } from '../commands/table'
import { ballToolCommand, selectToolCommand } from '../commands/tools'
import { bottomPanelCommand, sidePanelCommand } from '../commands/view'
import { documentStore, isEdited } from '../state/document'
import { CommandButton } from '../ui/CommandButton'
import { Segmented } from '../ui/Segmented'
import { useExperiment } from '../ui/useExperiment'
import './Toolbar.css'

const DIMENSIONS = [
  { value: '1D', label: '1D' },
  { value: '2D', label: '2D' }
]

export function Toolbar() {
  const title = useStore(
    documentStore,
    ({ experiment, fileName }) => experiment.title || fileName || 'Untitled'
  )
  const edited = useStore(documentStore, isEdited)
  const track = useExperiment(({ physics }) => physics.track)
  return (
    <header className="toolbar">
      <h1 title={title}>{title}</h1>
      <span className="toolbar-edited" data-shown={edited}>
        Edited
      </span>
      <hr />
      <CommandButton command={selectToolCommand} icon={MousePointer2} tooltip="Select, move and aim" />
      <CommandButton
        command={ballToolCommand}
        icon={Circle}
        tooltip="Click to add a ball, or drag to aim it too"
      />
      <hr />
      <CommandButton command={undoCommand} icon={Undo2} iconOnly />
      <CommandButton command={redoCommand} icon={Redo2} iconOnly />
      <hr />
      <Segmented
        label="Dimensions"
        options={DIMENSIONS}
        value={track ? '1D' : '2D'}
        onChange={() => void runCommand(trackCommand)}
      />
      <div className="toolbar-end">
        <CommandButton command={bottomPanelCommand} icon={PanelBottom} iconOnly />
        <CommandButton command={sidePanelCommand} icon={PanelRight} iconOnly />
      </div>
    </header>
  )
}
