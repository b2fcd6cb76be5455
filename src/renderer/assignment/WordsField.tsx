import type { ReactNode } from 'react'
import { Label, TextArea, TextField } from 'react-aria-components'
import { MAX_WORDS } from '../../experiment/assignment/limits'
import '../ui/Field.css'

interface Props {
  label: string
  hideLabel?: boolean
  placeholder?: string
  rows?: number
  maxLength?: number
  isReadOnly?: boolean
  value: string
  onChange(text: string): void
  ref?: React.Ref<HTMLTextAreaElement>
  /** What follows the label on its line. */
  aside?: ReactNode
}

/** Several lines of text. Each keystroke is taken at once, so that closing the window cannot lose it. */
export function WordsField({ label, hideLabel, placeholder, rows = 2, ref, aside, ...field }: Props) {
  return (
    <TextField
      className="field words-field"
      aria-label={hideLabel ? label : undefined}
      maxLength={MAX_WORDS}
      {...field}
    >
      {!hideLabel && (
        <div className="row words-label">
          <Label>{label}</Label>
          {aside}
        </div>
      )}
      <div className="field-box">
        <TextArea {...{ ref, placeholder, rows }} style={{ minHeight: `calc(${rows}lh + 14px)` }} />
      </div>
    </TextField>
  )
}
