import { Plus, type LucideIcon } from 'lucide-react'
import { Autocomplete, Header, Menu, MenuItem, MenuSection, MenuTrigger } from 'react-aria-components'
import { Button, type Props as ButtonProps } from '../../ui/Button'
import { Popover } from '../../ui/Popover'
import { isFound } from '../../ui/SearchSelect'
import { SearchField } from '../../ui/TextField'
import type { Offered } from './editing'

interface Props extends Pick<ButtonProps, 'label' | 'variant' | 'isDisabled'> {
  icon?: LucideIcon
  /** By their headings. It is asked as the list opens. */
  offered(): Record<string, readonly Offered[]>
  onPick(id: string): void
}

/** A button that drops a long list, which typing narrows. */
export const Picker = ({ offered, onPick, icon = Plus, ...button }: Props) => (
  <MenuTrigger>
    <Button icon={icon} {...button} />
    <Popover className="search-list" aria-label={button.label}>
      <List {...{ offered, onPick }} label={button.label} />
    </Popover>
  </MenuTrigger>
)

function List({ label, offered, onPick }: Props) {
  return (
    <Autocomplete filter={isFound}>
      <SearchField />
      <Menu className="menu" aria-label={label} onAction={(id) => onPick(String(id))}>
        {Object.entries(offered()).map(([heading, items]) => (
          <MenuSection key={heading}>
            <Header className="hint">{heading}</Header>
            {items.map(({ id, label }) => (
              <MenuItem key={id} id={id}>
                {label}
              </MenuItem>
            ))}
          </MenuSection>
        ))}
      </Menu>
    </Autocomplete>
  )
}
