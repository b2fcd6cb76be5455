import type { LucideIcon } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { Button as AriaButton, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components'
import { flushSync } from 'react-dom'
import { describeAccelerator } from '../commands/accelerators'
import { HOLD_TIME } from './hold'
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
  /** It can appear where another was just clicked, so the second click of a double click is not meant for it. */
  ignoresDoubleClick?: boolean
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
    ignoresDoubleClick,
    onPress,
    className,
    ...rest
  } = props
  const tip = useTooltipState()
  const hasTip = Boolean(tooltip || shortcut || iconOnly)
  // A finger cannot hover, so it holds a button to read its tooltip, and that is no press.
  const hold = useRef<{ timer?: number; isReading?: boolean }>({})
  const clicks = useRef(0)
  return (
    <TooltipTrigger {...tip} delay={500} closeDelay={0} isDisabled={!hasTip}>
      <AriaButton
        aria-label={iconOnly ? label : undefined}
        aria-pressed={pressed}
        className={`button ${className ?? ''}`}
        data-variant={variant}
        data-icon-only={iconOnly || undefined}
        onMouseDownCapture={({ detail }) => (clicks.current = detail)}
        onPressStart={({ pointerType }) => {
          hold.current = {}
          if (pointerType !== 'touch' || !hasTip || variant === 'primary') return
          hold.current.timer = window.setTimeout(() => {
            hold.current.isReading = true
            tip.onOpenChange(true)
          }, HOLD_TIME)
        }}
        onPressEnd={() => {
          clearTimeout(hold.current.timer)
          if (hold.current.isReading) tip.onOpenChange(false)
        }}
        onPress={(event) => {
          if (!hold.current.isReading && !(ignoresDoubleClick && clicks.current > 1)) onPress?.(event)
          clicks.current = 0
        }}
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

/**
 * Escape closes a tooltip, and goes on to do what it would have done. React Aria would keep the key to
 * itself, at the document, so the tooltip is taken away before the key gets that far.
 */
function useTooltipState() {
  const [isOpen, onOpenChange] = useState(false)
  useEffect(() => {
    if (!isOpen) return
    const close = ({ key }: KeyboardEvent) => key === 'Escape' && flushSync(() => onOpenChange(false))
    addEventListener('keydown', close, true)
    return () => removeEventListener('keydown', close, true)
  }, [isOpen])
  return { isOpen, onOpenChange }
}
