import { useState } from 'react'
import { Input, Label, TextArea, TextField } from 'react-aria-components'
import { useStore } from 'zustand'
import { MAX_LABEL_LENGTH, MAX_NOTES_LENGTH } from '../../../experiment/limits'
import { concealmentStore } from '../../run/concealment'
import { edit } from '../../state/document'
import { useExperiment } from '../../ui/useExperiment'
import { splitNotes } from './splitNotes'
import { Concealed } from '../results/Concealed'
import '../../ui/Field.css'
import './NotesTab.css'

/** Each keystroke is in the document at once, so that closing the window cannot lose it. */
const typeInto = (key: 'title' | 'notes') => (text: string) =>
  edit(`change ${key}`, (experiment) => ({ ...experiment, [key]: text }), key)

export function NotesTab() {
  const title = useExperiment(({ title }) => title)
  const notes = useExperiment(({ notes }) => notes)
  const { concealed } = useStore(concealmentStore)
  // Words must not vanish under the hands of whoever is writing them. The focus alone does not tell: it
  // stays in the field while a menu hides the results, or opens another experiment.
  const [typedWhileHidden, setTyped] = useState<string>()
  const { task, answers } = splitNotes(notes)
  return (
    <div className="notes-tab">
      <TextField className="field" value={title} onChange={typeInto('title')} maxLength={MAX_LABEL_LENGTH}>
        <Label>Title</Label>
        <div className="field-box">
          <Input placeholder="Untitled" />
        </div>
      </TextField>
      {concealed && answers && notes !== typedWhileHidden ? (
        <div className="notes-task">
          <p>{task}</p>
          <Concealed>{answers}</Concealed>
        </div>
      ) : (
        <TextField
          className="field"
          value={notes}
          onChange={(text) => {
            setTyped(concealed ? text : undefined)
            typeInto('notes')(text)
          }}
          onBlur={() => setTyped(undefined)}
          maxLength={MAX_NOTES_LENGTH}
        >
          <Label>Notes</Label>
          <div className="field-box">
            <TextArea placeholder="What to try, what to expect, and what you found." />
          </div>
        </TextField>
      )}
    </div>
  )
}
