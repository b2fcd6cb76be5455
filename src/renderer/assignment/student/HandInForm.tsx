import { useEffect, useState } from 'react'
import { handInFile } from '../../../experiment/assignment/copies'
import { listed } from '../../../experiment/wording'
import { codeOf } from '../../../host/handIns'
import { ExportAction } from '../../export/dialogs/Footer'
import { Button } from '../../ui/Button'
import { useWorkspace } from '../../ui/useWorkspace'
import { useAssigned } from '../jobs'
import { printHandIn } from '../paper/printing'
import { exportCopy } from '../saving'

export function HandInForm() {
  const workspace = useWorkspace()
  const copy = useAssigned()
  const [file] = useState(() => handInFile(copy, new Date().toISOString()))
  const [code, setCode] = useState<string>()
  const [status, setStatus] = useState('')
  useEffect(() => void codeOf(file).then(setCode), [file])
  const { student, answers } = file.handIn!
  const blank = file.assignment.questions.flatMap((_, i) => (answers[i]?.length ? [] : String(i + 1)))
  const copyCode = () =>
    workspace.app.host.copyText(code!).then(
      () => setStatus('Copied.'),
      () => setStatus('It could not be copied, so copy it from here.')
    )
  return (
    <div className="dialog-form">
      <p>
        Send your teacher the file or the code. Each holds your name, {student}, and your attempts. Carom
        sends nothing itself.
      </p>
      {blank.length > 0 && (
        <p className="assignment-callout">
          You have not answered {blank.length > 1 ? 'questions' : 'question'} {listed(blank)}.
        </p>
      )}
      <output className="assignment-code" aria-label="Code" aria-live="off">
        {code}
      </output>
      <footer>
        <p role="status">{status}</p>
        <ExportAction
          label="PDF…"
          variant="outline"
          isDisabled={!code}
          run={() => printHandIn(workspace, file, code!)}
        />
        <Button label="Copy code" variant="outline" isDisabled={!code} onPress={() => void copyCode()} />
        <ExportAction
          label="Save file…"
          variant="primary"
          run={() => exportCopy(workspace, student!, file)}
        />
      </footer>
    </div>
  )
}
