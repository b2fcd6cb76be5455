import { useEffect } from 'react'
import { createPortal } from 'react-dom'
import { plotOn } from '../charts/plotsOnShow'
import { askAboutExport } from '../commands/export'
import { NamedDialog } from '../ui/Dialog'
import { ProgressCard } from '../ui/ProgressCard'
import { useStore, useWorkspace } from '../ui/useWorkspace'
import type { ExportKind, Workspace } from '../workspace/workspace'
import { LinkForm } from './dialogs/LinkForm'
import { PictureForm } from './dialogs/PictureForm'
import { ReportForm } from './dialogs/ReportForm'
import { RunTextForm, StatisticsForm } from './dialogs/RunTextForm'
import { SweepTableForm } from './dialogs/SweepTableForm'
import { VideoForm } from './dialogs/VideoForm'
import './dialogs/dialogs.css'

const DIALOGS = {
  report: { title: 'Export a lab report', form: <ReportForm /> },
  picture: { title: 'Export a picture', form: <PictureForm /> },
  video: { title: 'Export a video', form: <VideoForm /> },
  link: { title: 'Copy a link', form: <LinkForm /> },
  samples: { title: 'Export samples', form: <RunTextForm kind="samples" /> },
  collisions: { title: 'Export collisions', form: <RunTextForm kind="collisions" /> },
  statistics: { title: 'Export statistics', form: <StatisticsForm /> },
  sweep: { title: 'Export a sweep', form: <SweepTableForm /> },
  trajectory: { title: 'Export trajectories', form: <RunTextForm kind="trajectory" /> }
}

/** The dialog in which an export asks for its settings, and then its progress. */
export function ExportDialog() {
  const workspace = useWorkspace()
  const { open } = useStore(workspace.dialog)
  const shown = DIALOGS[open as ExportKind]
  useEffect(() => offerPlotsOnRightClick(workspace), [workspace])
  return (
    <>
      {shown && (
        <NamedDialog
          name={open!}
          title={shown.title}
          width={open === 'picture' || open === 'link' ? 640 : 460}
        >
          <div className="dialog-form" key={open}>
            {shown.form}
          </div>
        </NamedDialog>
      )}
      <Progress />
    </>
  )
}

function Progress() {
  const { app } = useWorkspace()
  const { work } = useStore(app.exporting)
  if (!work) return null
  const card = <ProgressCard title={`Exporting “${work.name}”`} share={work.share} onCancel={work.cancel} />
  return createPortal(<div className="notices export-progress">{card}</div>, document.querySelector('main')!)
}

function offerPlotsOnRightClick(workspace: Workspace): () => void {
  function offer(event: MouseEvent): void {
    const plot = plotOn(event.target)
    if (!plot || workspace.app.exporting.state.busy) return
    event.preventDefault()
    askAboutExport(workspace, 'picture', plot.label)
  }
  addEventListener('contextmenu', offer)
  return () => removeEventListener('contextmenu', offer)
}
