import { ClipboardPaste, Files, FolderOpen, Table2 } from 'lucide-react'
import { useMemo, useState } from 'react'
import { FileTrigger } from 'react-aria-components'
import type { Collected } from '../../../experiment/assignment/assignment'
import { nameKey } from '../../../experiment/assignment/deal'
import { withCollectedChanged, withMarking } from '../../../experiment/assignment/edits'
import { flawsIn } from '../../../experiment/assignment/flaws'
import { markAll, withOutdatedCounted, type Marks } from '../../../experiment/assignment/marking'
import { marksTable, unmarkedIn } from '../../../experiment/assignment/summary'
import { ExperimentError, orFault } from '../../../experiment/fault'
import { counted, formatCount, joinRemarks } from '../../../experiment/wording'
import { exportRows } from '../../files/labTables'
import { saveExperiment } from '../../files/saving'
import { Button } from '../../ui/Button'
import { Notices } from '../../ui/Notices'
import { Trouble } from '../../ui/Trouble'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { useAssigned, useKeys } from '../jobs'
import { WordsField } from '../WordsField'
import { Working } from '../Working'
import { Answers } from './Answers'
import { collectFiles, collectPasted } from './collecting'
import { MarksGrid, type Looked } from './MarksGrid'
import './Marking.css'

export function Marking() {
  const workspace = useWorkspace()
  const { app, document } = workspace
  const experiment = useAssigned()
  const { assignment, marking } = experiment
  const isEdited = useStore(document, () => document.isEdited)
  const [flaws] = useState(() => flawsIn(experiment))
  const { value: keys, ...job } = useKeys(marking?.flatMap(({ student }) => student ?? []) ?? [])
  const found = useMemo(
    () => orFault(() => keys && marking && markAll(experiment, marking, (name) => keys.get(name)!)),
    [experiment, marking, keys]
  )
  const [marks, fault] = found instanceof ExperimentError ? [undefined, found] : [found]
  if (flaws.length > 0) return <Trouble reasons={flaws} />

  const exportMarks = () => void exportRows(workspace, 'marks', [() => marksTable(assignment, marks!)])
  return (
    <div className="stack assignment-desk">
      <Collector />
      {!marking ? (
        <p className="results-empty marking-empty">Drop a folder, a zip or some hand-ins here.</p>
      ) : marks ? (
        <Class marks={marks} />
      ) : (
        <Working label="Marking" {...job} failure={fault?.message ?? job.failure} />
      )}
      <footer>
        <p role="status">{marks && describeMarks(marks)}</p>
        {marking && (
          <Button
            label="Remove all"
            onPress={() => document.edit('remove hand-ins', (e) => withMarking(e, []))}
          />
        )}
        {document.state.past.at(-1)?.label === 'remove hand-ins' && (
          <Button label="Undo" onPress={document.undo} />
        )}
        <Button
          label="Save"
          tooltip="The hand-ins and your marks are saved in this file"
          variant="outline"
          isDisabled={!isEdited}
          onPress={() => void saveExperiment(app, { chooseName: false })}
        />
        <Button
          label="Export marks…"
          icon={Table2}
          variant="primary"
          isDisabled={!marks}
          onPress={exportMarks}
        />
      </footer>
      <Notices />
    </div>
  )
}

function describeMarks({ marked, setAside }: Marks): string {
  const unmarked = marked.reduce((sum, each) => sum + unmarkedIn(each), 0)
  return joinRemarks(
    `${counted(marked.length, 'student')} marked`,
    setAside.length > 0 && `${formatCount(setAside.length)} set aside`,
    unmarked > 0 && `${counted(unmarked, 'answer')} to mark by hand`
  )
}

function Collector() {
  const workspace = useWorkspace()
  const [codes, setCodes] = useState<string>()
  const take = (files: FileList | null) => files?.length && void collectFiles(workspace, [...files])
  return (
    <>
      <div className="row assignment-actions">
        <FileTrigger acceptDirectory onSelect={take}>
          <Button label="Choose a folder…" icon={FolderOpen} variant="outline" />
        </FileTrigger>
        <FileTrigger allowsMultiple onSelect={take}>
          <Button label="Choose files or a zip…" icon={Files} variant="outline" />
        </FileTrigger>
        <Button
          label="Paste codes"
          icon={ClipboardPaste}
          variant="outline"
          pressed={codes !== undefined}
          onPress={() => setCodes(codes === undefined ? '' : undefined)}
        />
      </div>
      {codes !== undefined && (
        <div className="row marking-codes">
          <WordsField
            label="Codes"
            hideLabel
            placeholder="Any number of codes. Other words between them do no harm."
            maxLength={20_000_000}
            value={codes}
            onChange={setCodes}
          />
          <Button
            label="Add"
            variant="primary"
            isDisabled={codes.trim() === ''}
            onPress={() => void collectPasted(workspace, codes).then(() => setCodes(undefined))}
          />
        </div>
      )}
    </>
  )
}

function Class({ marks }: { marks: Marks }) {
  const { document } = useWorkspace()
  const experiment = useAssigned()
  const [looked, look] = useState<Looked>({ question: 0 })
  const change = (label: string, change: (each: Collected) => Collected | undefined) =>
    document.edit(label, () => withCollectedChanged(experiment, change))
  /** It takes the place of any other of that student's. */
  const count = (chosen: Collected) =>
    change('count hand-in', (each) =>
      each.student && nameKey(each.student) === nameKey(chosen.student!)
        ? { ...each, counts: each === chosen || undefined }
        : each
    )
  return (
    <div className="marking-class">
      <div className="stack">
        {marks.setAside.filter(({ cause }) => cause === 'out-of-date').length > 1 && (
          <div className="row">
            <p>
              If your change left the right answers as they were, those that are out of date can still be
              marked.
            </p>
            <Button
              label="Mark them all"
              variant="outline"
              onPress={() =>
                document.edit('count hand-ins', (e) =>
                  withMarking(e, withOutdatedCounted(experiment, e.marking!))
                )
              }
            />
          </div>
        )}
        {marks.setAside.length > 0 && (
          <ul className="marking-aside" aria-label="Set aside">
            {marks.setAside.map(({ collected, cause, reason }, index) => (
              <li className="row" key={index}>
                <p>
                  <b>{collected.file}</b>
                  {collected.student && ` (${collected.student})`} {reason}
                </p>
                {(cause === 'duplicate' || cause === 'out-of-date' || cause === 'foreign') && (
                  <Button
                    label={cause === 'duplicate' ? 'Count this one' : 'Mark it anyway'}
                    ignoresDoubleClick
                    onPress={() => count(collected)}
                  />
                )}
                <Button
                  label="Remove"
                  ignoresDoubleClick
                  onPress={() => change('remove hand-ins', (each) => (each === collected ? undefined : each))}
                />
              </li>
            ))}
          </ul>
        )}
        <MarksGrid marked={marks.marked} {...{ looked, look }} />
      </div>
      <Answers key={JSON.stringify(looked)} marked={marks.marked} looked={looked} />
    </div>
  )
}
