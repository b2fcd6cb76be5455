import type { ReactNode } from 'react'
import { MenuTrigger, type PopoverProps } from 'react-aria-components'
import { choiceOf, type Command } from '../commands/command'
import { runCommand } from '../commands/table'
import { MenuList } from './MenuList'
import { Popover } from './Popover'
import { useWorkspace } from './useWorkspace'

interface Props {
  label: string
  /** Any commands, whether or not they are in the table. They are read as the menu opens. */
  sections: readonly (readonly Command[])[]
}

/** A menu that drops from the button given as its child. */
export function Menu({ children, ...rest }: Props & { children: ReactNode }) {
  return (
    <MenuTrigger>
      {children}
      <MenuPopover {...rest} />
    </MenuTrigger>
  )
}

export function MenuPopover({ label, sections, ...popover }: Props & Omit<PopoverProps, 'children'>) {
  return (
    <Popover aria-label={label} {...popover}>
      <Items label={label} sections={sections} onClose={() => popover.onOpenChange?.(false)} />
    </Popover>
  )
}

function Items({ label, sections, onClose }: Props & { onClose(): void }) {
  const workspace = useWorkspace()
  const entryOf = (command: Command) => ({
    ...choiceOf(workspace, command),
    run: () => runCommand(workspace, command)
  })
  const entries = sections.map((commands) => commands.map(entryOf))
  return <MenuList label={label} sections={entries} autoFocus onAction={onClose} />
}
