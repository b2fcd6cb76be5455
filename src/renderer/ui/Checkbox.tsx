import { Check, Minus } from 'lucide-react'
import { Checkbox as AriaCheckbox } from 'react-aria-components'
import './Checkbox.css'

interface Props {
  label: string
  /** Undefined where it stands for several that differ. */
  checked: boolean | undefined
  onChange(checked: boolean): void
}

export function Checkbox({ label, checked, onChange }: Props) {
  return (
    <AriaCheckbox
      className="checkbox"
      isSelected={checked === true}
      isIndeterminate={checked === undefined}
      onChange={onChange}
    >
      {checked === undefined ? <Minus aria-hidden /> : <Check aria-hidden />}
      {label}
    </AriaCheckbox>
  )
}
