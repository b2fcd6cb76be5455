import { ToggleButton, ToggleButtonGroup } from 'react-aria-components'
import { optionsNamed, type Names } from './options'
import { useChoice } from './useChoice'
import './Segmented.css'

interface Props<Value extends string> {
  label: string
  options: Names<NoInfer<Value>>
  value: Value
  onChange(value: NoInfer<Value>): void
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const [shown, choose] = useChoice(value, onChange)
  return (
    <ToggleButtonGroup
      className="segmented"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[shown]}
      onSelectionChange={([key]) => key !== shown && choose(key as Value)}
    >
      {optionsNamed(options).map((option) => (
        <ToggleButton key={option.value} id={option.value}>
          {option.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  )
}
