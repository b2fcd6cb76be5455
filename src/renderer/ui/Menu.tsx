import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  Keyboard,
  Menu as AriaMenu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Text,
  type PopoverProps
} from 'react-aria-components'
import { describeAccelerator } from '../commands/accelerators'
import { isEnabled, keysOf, labelOf, type Command } from '../commands/command'
import { runCommand } from '../commands/table'
import { useWorkspace } from './useWorkspace'
import './Menu.css'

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
    <Popover className="menu-popover" aria-label={label} offset={4} {...popover}>
      <Items label={label} sections={sections} onClose={() => popover.onOpenChange?.(false)} />
    </Popover>
  )
}

function Items({ label, sections, onClose }: Props & { onClose(): void }) {
  const workspace = useWorkspace()
  return (
    <AriaMenu className="menu" aria-label={label} autoFocus onAction={onClose}>
      {sections.map((commands, index) => (
        <MenuSection
          key={index}
          aria-label={label}
          selectionMode={commands.some((command) => command.checked) ? 'multiple' : 'none'}
          selectedKeys={commands.filter((command) => command.checked?.(workspace)).map(({ id }) => id)}
          shouldCloseOnSelect
        >
          {commands.map((command) => (
            <MenuItem
              key={command.id}
              id={command.id}
              textValue={labelOf(workspace, command)}
              isDisabled={!isEnabled(workspace, command)}
              onAction={() => void runCommand(workspace, command)}
            >
              {command.checked && <Check aria-hidden />}
              <Text slot="label">{labelOf(workspace, command)}</Text>
              {command.keys && <Keyboard>{describeAccelerator(keysOf(workspace, command)[0])}</Keyboard>}
            </MenuItem>
          ))}
        </MenuSection>
      ))}
    </AriaMenu>
  )
}
