import { Check, Minus } from 'lucide-react'
import { Checkbox as AriaCheckbox } from 'react-aria-components'
import { useChoice } from './useChoice'
import './Checkbox.css'

interface Props {
  label: string
  /** Undefined where it stands for several that differ. */
  checked: boolean | undefined
  onChange(checked: boolean): void
}

export function Checkbox({ label, checked, onChange }: Props) {
  const [shown, choose] = useChoice(checked, onChange)
  return (
    <AriaCheckbox
      className="row checkbox"
      isSelected={shown === true}
      isIndeterminate={shown === undefined}
      onChange={choose}
    >
      {shown === undefined ? <Minus aria-hidden /> : <Check aria-hidden />}
      {label}
    </AriaCheckbox>
  )
}
