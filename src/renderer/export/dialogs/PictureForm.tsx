import { Copy } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { Select } from '../../ui/Select'
import { useWorkspace } from '../../ui/useWorkspace'
import { copyPicture, pictureSubjects, savePicture } from '../pictures'
import { ExportAction, Footer } from './Footer'

export function PictureForm() {
  const workspace = useWorkspace()
  const [subjects] = useState(() => pictureSubjects(workspace))
  const [chosen, choose] = useState(workspace.dialog.state.subject)
  const subject = subjects.find(({ label }) => label === chosen) ?? subjects[0]
  const picture = useMemo(() => subject.draw(), [subject])
  const preview = useRef<HTMLCanvasElement>(null)
  useEffect(() => preview.current!.getContext('2d')!.drawImage(picture, 0, 0), [picture])
  const { width, height } = picture
  const lack = workspace.app.host.lacks('copyPicture')
  return (
    <>
      <Select
        label="The scene, or a plot of the open tab"
        options={subjects.map(({ label }) => ({ value: label, label }))}
        value={subject.label}
        onChange={choose}
      />
      <canvas
        className="export-preview"
        role="img"
        aria-label="Preview"
        {...{ width, height }}
        ref={preview}
      />
      <Footer
        summary={`${width} × ${height} pixels${lack ? `. Copy is off. ${lack}` : ''}`}
        run={() => savePicture(workspace, subject)}
      >
        <ExportAction
          label="Copy"
          icon={Copy}
          isDisabled={lack !== undefined}
          variant="outline"
          run={() => copyPicture(workspace, subject)}
        />
      </Footer>
    </>
  )
}
