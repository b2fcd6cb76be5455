import { Check } from 'lucide-react'
import { Checkbox as AriaCheckbox } from 'react-aria-components'
import './Checkbox.css'

interface Props {
  label: string
  checked: boolean
  onChange(checked: boolean): void
}

export function Checkbox({ label, checked, onChange }: Props) {
  return (
    <AriaCheckbox className="checkbox" isSelected={checked} onChange={onChange}>
      <Check aria-hidden />
      {label}
    </AriaCheckbox>
  )
}
