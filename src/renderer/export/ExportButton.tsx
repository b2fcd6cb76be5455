import { Share } from 'lucide-react'
import { useEffect } from 'react'
import { createPortal } from 'react-dom'
import { useStore } from 'zustand'
import { plotsOnShow } from '../charts/plotsOnShow'
import { exportCommands } from '../commands/export'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Menu } from '../ui/Menu'
import { ProgressCard } from '../ui/ProgressCard'
import { PictureForm } from './dialogs/PictureForm'
import { ReportForm } from './dialogs/ReportForm'
import { RunTextForm, StatisticsForm } from './dialogs/RunTextForm'
import { SweepTableForm } from './dialogs/SweepTableForm'
import { VideoForm } from './dialogs/VideoForm'
import { askAboutExport, closeExportDialog, exportDialogStore } from './exportDialog'
import { exportingStore } from './exportFile'
import './dialogs/dialogs.css'

const DIALOGS = {
  report: { title: 'Export a lab report', form: <ReportForm /> },
  picture: { title: 'Export a picture', form: <PictureForm /> },
  video: { title: 'Export a video', form: <VideoForm /> },
  samples: { title: 'Export samples', form: <RunTextForm kind="samples" /> },
  collisions: { title: 'Export collisions', form: <RunTextForm kind="collisions" /> },
  statistics: { title: 'Export statistics', form: <StatisticsForm /> },
  sweep: { title: 'Export a sweep', form: <SweepTableForm /> },
  trajectory: { title: 'Export trajectories', form: <RunTextForm kind="trajectory" /> }
}

/** The toolbar's menu, with the dialogs and the progress that the File menu's exports use too. */
export function ExportButton() {
  const { kind } = useStore(exportDialogStore)
  useEffect(offerPlotsOnRightClick, [])
  return (
    <>
      <Menu label="Export" sections={exportCommands.sections}>
        <Button
          label="Export"
          icon={Share}
          variant="outline"
          tooltip="A report, pictures, a video or tables"
        />
      </Menu>
      {kind && (
        <Dialog
          title={DIALOGS[kind].title}
          isOpen
          onClose={closeExportDialog}
          width={kind === 'picture' ? 640 : 460}
        >
          <div className="export-form" key={kind}>
            {DIALOGS[kind].form}
          </div>
        </Dialog>
      )}
      <Progress />
    </>
  )
}

function Progress() {
  const { work } = useStore(exportingStore)
  if (!work) return null
  const card = <ProgressCard title={`Exporting “${work.name}”`} share={work.share} onCancel={work.cancel} />
  return createPortal(<div className="notices export-progress">{card}</div>, document.querySelector('main')!)
}

function offerPlotsOnRightClick(): () => void {
  function offer({ target }: MouseEvent): void {
    const plot = plotsOnShow.get(target as Element)
    if (plot && !exportingStore.getState().busy) askAboutExport('picture', plot.label)
  }
  addEventListener('contextmenu', offer)
  return () => removeEventListener('contextmenu', offer)
}
