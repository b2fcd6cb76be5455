import { ChevronDown } from 'lucide-react'
import { useId } from 'react'
import { useChoice } from './useChoice'
import './Field.css'

interface Props<Value extends string> {
  label: string
  options: readonly { readonly value: Value; readonly label: string }[]
  value: Value
  onChange(value: Value): void
}

/** One choice among several, where there is no room to show them all. */
export function Select<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const id = useId()
  const [shown, choose] = useChoice(value, onChange)
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-box field-select">
        <select id={id} value={shown} onChange={({ target }) => choose(target.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown aria-hidden />
      </div>
    </div>
  )
}
