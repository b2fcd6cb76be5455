import { Maximize, Minus, Plus } from 'lucide-react'
import { describeObstruction } from '../../../experiment/edits/room/obstruction'
import { separateCommand } from '../../commands/edit'
import { runCommand } from '../../commands/table'
import { fitCommand, zoomInCommand, zoomOutCommand } from '../../commands/view'
import { CommandButton } from '../../ui/CommandButton'
import { NoticeCard, Notices } from '../../ui/Notices'
import { useFingers } from '../../ui/useMedia'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { CloseUpOffer } from './CloseUpOffer'
import { RewindOffer } from './RewindOffer'
import { SeekCard } from './SeekCard'
import { WorkCard } from './WorkCard'
import './CanvasOverlay.css'

/** The words and buttons that float over the canvas. */
export function CanvasOverlay() {
  const { edits } = useWorkspace()
  const isEmpty = useExperiment(({ balls }) => balls.length === 0)
  const isWorking = useStore(edits, ({ work }) => work !== undefined)
  const press = useFingers() ? 'tap' : 'click'
  return (
    <>
      {isEmpty && (
        <p className="flag canvas-hint">
          Choose Ball, then {press} in the arena to add one, or drag to aim it too.
        </p>
      )}
      <CloseUpOffer />
      <div className="card canvas-zoom">
        <CommandButton command={zoomInCommand} icon={Plus} iconOnly />
        <CommandButton command={zoomOutCommand} icon={Minus} iconOnly />
        <CommandButton command={fitCommand} icon={Maximize} iconOnly />
      </div>
      <div className="notices canvas-banner">
        {isWorking ? <WorkCard /> : <OverlapBanner />}
        <SeekCard />
        <RewindOffer />
      </div>
      <Notices />
    </>
  )
}

function OverlapBanner() {
  const workspace = useWorkspace()
  const obstruction = useStore(workspace.overlaps)
  const experiment = useExperiment((experiment) => experiment)
  const who = describeObstruction(obstruction, experiment)
  if (!who) return null
  const action = { label: 'Separate', run: () => void runCommand(workspace, separateCommand) }
  return (
    <NoticeCard notice={{ kind: 'error', message: `${who}, so this set-up cannot be played.`, action }} />
  )
}
