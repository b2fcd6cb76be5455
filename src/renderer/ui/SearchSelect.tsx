import { ChevronDown } from 'lucide-react'
import { Autocomplete, Button, Label, ListBox, ListBoxItem, Select, SelectValue } from 'react-aria-components'
import { Popover } from './Popover'
import { SearchField } from './TextField'
import { useChoice } from './useChoice'

import './SearchSelect.css'

interface Props {
  label: string
  options: readonly { readonly id: string; readonly label: string }[]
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
      <Popover className="search-list">
        <Autocomplete filter={isFound}>
          <SearchField />
          <ListBox items={options} renderEmptyState={() => <p>Nothing has that name.</p>}>
            {(option) => <ListBoxItem id={option.id}>{option.label}</ListBoxItem>}
          </ListBox>
        </Autocomplete>
      </Popover>
    </Select>
  )
}
