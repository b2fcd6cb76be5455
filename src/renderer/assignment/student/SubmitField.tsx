import { useState } from 'react'
import { FieldError, Label, TextField } from 'react-aria-components'
import { Button } from '../../ui/Button'
import { PlainInput } from '../../ui/TextField'

interface Props {
  label: string
  hideLabel?: boolean
  unit?: string
  action: string
  /** Takes the text, or says why not. */
  onSubmit(text: string): string | undefined | void
}

/** A line that is taken only on Enter or by its button. Leaving a field must not use up an attempt. */
export function SubmitField({ label, hideLabel, unit, action, onSubmit }: Props) {
  const [text, setText] = useState('')
  const [refusal, setRefusal] = useState<string>()
  function submit(): void {
    const reason = onSubmit(text) ?? undefined
    setRefusal(reason)
    if (!reason) setText('')
  }
  return (
    <TextField
      className="field"
      aria-label={hideLabel ? label : undefined}
      value={text}
      onChange={(typed) => {
        setText(typed)
        setRefusal(undefined)
      }}
      isInvalid={refusal !== undefined}
      validationBehavior="aria"
    >
      {!hideLabel && <Label>{label}</Label>}
      <div className="row">
        <div className="field-box" data-unit={unit || undefined}>
          <PlainInput
            onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && submit()}
          />
        </div>
        <Button label={action} variant="outline" ignoresDoubleClick onPress={submit} />
      </div>
      <FieldError className="field-error">{refusal}</FieldError>
    </TextField>
  )
}
