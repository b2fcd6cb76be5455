import type { LucideIcon } from 'lucide-react'
import { Button as AriaButton, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components'
import { describeAccelerator } from '../commands/accelerators'
import './Button.css'

export interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  /** The accessible name, and the text unless `iconOnly`. */
  label: string
  icon?: LucideIcon
  iconOnly?: boolean
  variant?: 'quiet' | 'outline' | 'primary'
  /** Defaults to the label, on a button that has a key or no text. */
  tooltip?: string
  /** An Electron accelerator, shown in the tooltip. */
  shortcut?: string
  /** Present on a button that switches something on. */
  pressed?: boolean
  className?: string
}

export function Button(props: Props) {
  const {
    label,
    icon: Icon,
    iconOnly,
    variant = 'quiet',
    tooltip,
    shortcut,
    pressed,
    className,
    ...rest
  } = props
  return (
    <TooltipTrigger delay={500} closeDelay={0} isDisabled={!(tooltip || shortcut || iconOnly)}>
      <AriaButton
        aria-label={iconOnly ? label : undefined}
        aria-pressed={pressed}
        className={`button ${className ?? ''}`}
        data-variant={variant}
        data-icon-only={iconOnly || undefined}
        {...rest}
      >
        {Icon && <Icon aria-hidden />}
        {!iconOnly && <span className="button-label">{label}</span>}
      </AriaButton>
      <Tooltip className="tooltip" offset={6}>
        {tooltip ?? label}
        {shortcut && <kbd>{describeAccelerator(shortcut)}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  )
}
