import type { ReactNode } from 'react'
import { Popover as AriaPopover, Dialog, type PopoverProps } from 'react-aria-components'
import './Menu.css'

/** The card that a menu or a list opens in. */
export const Popover = ({ className = '', ...popover }: PopoverProps) => (
  <AriaPopover className={`card menu-popover ${className}`} offset={4} {...popover} />
)

interface Props extends Pick<PopoverProps, 'placement'> {
  label: string
  className: string
  children: ReactNode
}

/** Controls that open over the button before them in a `DialogTrigger`. */
export const PopoverDialog = ({ label, placement = 'top', ...dialog }: Props) => (
  <Popover placement={placement}>
    <Dialog aria-label={label} {...dialog} />
  </Popover>
)
