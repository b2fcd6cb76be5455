import { ChevronDown } from 'lucide-react'
import {
  Autocomplete,
  Button,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
  TextField
} from 'react-aria-components'
import { PLAIN_TYPING } from './DraftField'
import { useChoice } from './useChoice'
import { useFingers } from './useMedia'
import './Field.css'
import './SearchSelect.css'

interface Props {
  label: string
  options: readonly { readonly value: string; readonly label: string }[]
  value: string
  onChange(value: string): void
}

/** Each word of the search must begin one of the text's, in any order and any case: `vel aft b`. */
export function isFound(text: string, search: string): boolean {
  const wordsOf = (words: string) => words.toLowerCase().match(/[\p{L}\d′]+/gu) ?? ([] as string[])
  const words = wordsOf(text.replace(/\bKE\b/, 'KE kinetic energy'))
  // A single letter is a ball or an axis, where there is one of that name, and not the start of `after`.
  const wanted = wordsOf(search)
  const isWhole = (word: string) =>
    word.length === 1 && wanted.length > 1 && /[a-dxy]/.test(word) && text.includes(',')
  return wanted.every((word) =>
    words.some((other) => (isWhole(word) ? other === word : other.startsWith(word)))
  )
}

/** A field for a search, at the head of a list. A finger must ask for it, since it brings up the keyboard. */
export function SearchField({ value, onChange }: { value?: string; onChange?(text: string): void }) {
  return (
    <TextField
      className="field"
      aria-label="Search"
      autoFocus={!useFingers()}
      {...(onChange && { value, onChange })}
    >
      <div className="field-box">
        <Input placeholder="Search" {...PLAIN_TYPING} />
      </div>
    </TextField>
  )
}

/** One choice from a long list, which typing narrows. */
export function SearchSelect({ label, options, value, onChange }: Props) {
  const [shown, choose] = useChoice(value, onChange)
  return (
    <Select className="field search-select" value={shown} onChange={(key) => choose(String(key))}>
      <Label>{label}</Label>
      <div className="field-box field-select">
        <Button className="one-line">
          <SelectValue />
        </Button>
        <ChevronDown aria-hidden />
      </div>
      <Popover className="card menu-popover search-list" offset={4}>
        <Autocomplete filter={isFound}>
          <SearchField />
          <ListBox items={options} renderEmptyState={() => <p>Nothing has that name.</p>}>
            {(option) => <ListBoxItem id={option.value}>{option.label}</ListBoxItem>}
          </ListBox>
        </Autocomplete>
      </Popover>
    </Select>
  )
}
