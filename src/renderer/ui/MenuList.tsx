import { Check } from 'lucide-react'
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuSection,
  SubmenuTrigger,
  Text,
  type MenuProps
} from 'react-aria-components'
import type { Choice } from '../../host/host'
import { describeAccelerator } from '../commands/accelerators'
import { Popover } from './Popover'

/** Something to choose, or else a menu with its `sections`. */
export interface Entry extends Choice {
  readonly sections?: readonly (readonly Entry[])[]
  run?(): unknown
}

type Props = Pick<Entry, 'label' | 'sections'>

export function MenuList({
  label,
  sections = [],
  ...menu
}: Props & Pick<MenuProps<Entry>, 'autoFocus' | 'onAction'>) {
  return (
    <Menu className="menu" aria-label={label} {...menu}>
      {sections.map((entries, index) => (
        <MenuSection
          key={index}
          aria-label={label}
          selectionMode={entries.some(({ checked }) => checked !== undefined) ? 'multiple' : 'none'}
          selectedKeys={entries.filter(({ checked }) => checked).map(({ id }) => id)}
          shouldCloseOnSelect
        >
          {entries.map((entry) =>
            entry.sections ? (
              <SubmenuTrigger key={entry.id}>
                <Item entry={entry} />
                <AttachedMenu {...entry} />
              </SubmenuTrigger>
            ) : (
              <Item key={entry.id} entry={entry} />
            )
          )}
        </MenuSection>
      ))}
    </Menu>
  )
}

/** One that opens from a menu bar, or from another menu. */
export const AttachedMenu = ({ label, sections }: Props) => (
  <Popover aria-label={label} offset={0}>
    <MenuList label={label} sections={sections} />
  </Popover>
)

function Item({ entry: { id, label, enabled, checked, accelerator, lacking, run } }: { entry: Entry }) {
  return (
    <MenuItem id={id} textValue={label} isDisabled={!enabled} onAction={run}>
      {checked !== undefined && <Check aria-hidden />}
      <Text slot="label">{label}</Text>
      {lacking && <Text slot="description">{lacking}</Text>}
      {accelerator && <Keyboard>{describeAccelerator(accelerator)}</Keyboard>}
    </MenuItem>
  )
}
