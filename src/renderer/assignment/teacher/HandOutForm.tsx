import { Check, FileDown, Globe, Link, Printer } from 'lucide-react'
import { useCallback, useState } from 'react'
import { handOut } from '../../../experiment/assignment/copies'
import { nameKey } from '../../../experiment/assignment/deal'
import type { Trial } from '../../../experiment/assignment/tryRanges'
import { counted, formatCount } from '../../../experiment/wording'
import { ExportAction } from '../../export/dialogs/Footer'
import { PaperSelect } from '../../export/dialogs/ReportForm'
import { exportPage } from '../../files/sharing'
import { Button } from '../../ui/Button'
import { Trouble } from '../../ui/Trouble'
import { useWorkspace } from '../../ui/useWorkspace'
import { lean, useAssigned, useJob, type Job } from '../jobs'
import { MOST_WORKSHEETS, printWorksheets } from '../paper/printing'
import { exportCopy } from '../saving'
import { WordsField } from '../WordsField'
import { Working } from '../Working'

export function HandOutForm() {
  const workspace = useWorkspace()
  const experiment = useAssigned()
  const [tried] = useState(() => lean(experiment))
  const { value: trial, ...job } = useJob(
    useCallback<Job<Trial>>((worker, onProgress) => worker.tryRanges(tried, onProgress), [tried])
  )
  if (!trial) return <Working label="Trying the ranges" {...job} />
  if (trial.faults.length > 0)
    return (
      <div className="dialog-form">
        <p>
          This would not work for every student. Change the ranges, the set-up or the questions, and try
          again.
        </p>
        <Trouble reasons={trial.faults} />
      </div>
    )
  return (
    <div className="dialog-form">
      <p className="row assignment-passed" role="status">
        <Check aria-hidden />
        {describeTrial(trial)}
      </p>
      <p>
        Give the whole class the same one: it asks for a name. Save this file too, and keep it as it is, since
        marking needs it.
      </p>
      <div className="row assignment-actions">
        <ExportAction label="Web page…" icon={Globe} variant="outline" run={() => exportPage(workspace)} />
        <Button
          label="Link…"
          icon={Link}
          variant="outline"
          onPress={() => workspace.dialog.replace({ open: 'link' })}
        />
        <ExportAction
          label="File…"
          icon={FileDown}
          variant="outline"
          run={() => exportCopy(workspace, 'for students', handOut(experiment))}
        />
      </div>
      <Worksheets />
    </div>
  )
}

function describeTrial({ tried, isWhole }: Trial): string {
  if (tried === 1) return 'It works. Every student gets the same numbers.'
  return isWhole
    ? `All ${formatCount(tried)} variants work.`
    : `Carom tried the ends of the ranges and a sample between them, ${formatCount(tried)} variants, and all work.`
}

/** A line to a name, as from a spreadsheet's column or two. */
function namesIn(text: string): string[] {
  const names = text.split(/[\r\n]+/).map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  return [...new Map(names.filter(Boolean).map((name) => [nameKey(name), name])).values()]
}

function Worksheets() {
  const workspace = useWorkspace()
  const [text, setText] = useState('')
  const names = namesIn(text)
  const isTooMany = names.length > MOST_WORKSHEETS
  const repeats = text.split(/[\r\n]+/).filter((line) => line.trim()).length - names.length
  const summary = isTooMany
    ? `Print at most ${MOST_WORKSHEETS} at a time.`
    : names.length > 0 &&
      `${counted(names.length, 'worksheet')} and a key.${repeats > 0 ? ` Left out: ${counted(repeats, 'repeated name')}.` : ''}`
  return (
    <>
      <WordsField
        label="Or on paper: paste the names, one to a line"
        rows={4}
        maxLength={100_000}
        value={text}
        onChange={setText}
      />
      <footer>
        <p role="status">{summary}</p>
        <PaperSelect />
        <ExportAction
          label="Worksheets…"
          icon={Printer}
          variant="outline"
          isDisabled={names.length === 0 || isTooMany}
          run={() => printWorksheets(workspace, names)}
        />
      </footer>
    </>
  )
}
