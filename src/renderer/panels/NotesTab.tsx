import { Input, Label, TextArea, TextField } from 'react-aria-components'
import { MAX_LABEL_LENGTH, MAX_NOTES_LENGTH } from '../../experiment/limits'
import { edit } from '../state/document'
import { useExperiment } from '../ui/useExperiment'
import '../ui/Field.css'
import './NotesTab.css'

/** Each keystroke is in the document at once, so that closing the window cannot lose it. */
const typeInto = (key: 'title' | 'notes') => (text: string) =>
  edit(`change ${key}`, (experiment) => ({ ...experiment, [key]: text }), key)

export function NotesTab() {
  const title = useExperiment(({ title }) => title)
  const notes = useExperiment(({ notes }) => notes)
  return (
    <div className="notes-tab">
      <TextField className="field" value={title} onChange={typeInto('title')} maxLength={MAX_LABEL_LENGTH}>
        <Label>Title</Label>
        <div className="field-box">
          <Input placeholder="Untitled" />
        </div>
      </TextField>
      <TextField className="field" value={notes} onChange={typeInto('notes')} maxLength={MAX_NOTES_LENGTH}>
        <Label>Notes</Label>
        <div className="field-box">
          <TextArea placeholder="What to try, what to expect, and what you found." />
        </div>
      </TextField>
    </div>
  )
}
