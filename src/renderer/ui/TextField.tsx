import type { ComponentProps, ReactNode } from 'react'
import { TextField as AriaTextField, Input, Label, type TextFieldProps } from 'react-aria-components'
import { useFingers } from './useMedia'
import './Field.css'

/** An on-screen keyboard leaves the text as it is typed. It is the full one: number pads lack −, / and units. */
const PLAIN_TYPING = {
  spellCheck: false,
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  enterKeyHint: 'done'
} as const

interface Props extends TextFieldProps {
  label: string
  hideLabel?: boolean
  /** An `Input` or a `TextArea`. */
  children: ReactNode
}

/** A label and a box, for text that is taken at each keystroke. */
export const TextField = ({ label, hideLabel, children, ...field }: Props) => (
  <AriaTextField className="field" aria-label={hideLabel ? label : undefined} {...field}>
    {!hideLabel && <Label>{label}</Label>}
    <div className="field-box">{children}</div>
  </AriaTextField>
)

export const PlainInput = (input: ComponentProps<typeof Input>) => <Input {...PLAIN_TYPING} {...input} />

/** A field for a search, at the head of a list. A finger must ask for it, since it brings up the keyboard. */
export const SearchField = (field: Pick<Props, 'value' | 'onChange'>) => (
  <TextField label="Search" hideLabel autoFocus={!useFingers()} {...field}>
    <PlainInput placeholder="Search" />
  </TextField>
)
