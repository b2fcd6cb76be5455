import { useState } from 'react'
import { Input, TextArea } from 'react-aria-components'
import { MAX_LABEL_LENGTH, MAX_NOTES_LENGTH } from '../../../experiment/limits'
import { TextField } from '../../ui/TextField'
import { useExperiment, useResults, useStore, useWorkspace } from '../../ui/useWorkspace'
import { splitNotes } from '../../run/splitNotes'
import type { Workspace } from '../../workspace/workspace'
import { Concealed } from '../results/Concealed'

import './NotesTab.css'

/** Each keystroke is in the document at once, so that closing the window cannot lose it. */
const typeInto =
  ({ document }: Workspace, key: 'title' | 'notes') =>
  (text: string) =>
    document.edit(`change ${key}`, (experiment) => ({ ...experiment, [key]: text }), { series: key })

export function NotesTab() {
  const workspace = useWorkspace()
  // The document's own notes, since they are edited here.
  const notes = useStore(workspace.document, ({ experiment }) => experiment.notes)
  const title = useExperiment(({ title }) => title)
  const concealed = useResults((results) => results.concealed)
  // Words must not vanish under the hands of whoever is writing them. The focus alone does not tell: it
  // stays in the field while a menu hides the results, or opens another experiment.
  const [typedWhileHidden, setTyped] = useState<string>()
  const { task, answers } = splitNotes(notes)
  return (
    <div className="notes-tab">
      <TextField
        label="Title"
        value={title}
        onChange={typeInto(workspace, 'title')}
        maxLength={MAX_LABEL_LENGTH}
      >
        <Input placeholder="Untitled" />
      </TextField>
      {concealed && answers && notes !== typedWhileHidden ? (
        <div className="notes-task">
          <p>{task}</p>
          <Concealed>{answers}</Concealed>
        </div>
      ) : (
        <TextField
          label="Notes"
          value={notes}
          onChange={(text) => {
            setTyped(concealed ? text : undefined)
            typeInto(workspace, 'notes')(text)
          }}
          onBlur={() => setTyped(undefined)}
          maxLength={MAX_NOTES_LENGTH}
        >
          <TextArea placeholder="What to try, what to expect, and what you found." />
        </TextField>
      )}
    </div>
  )
}
