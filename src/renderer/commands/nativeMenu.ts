import type { MenuItem } from '../../preload/bridge'
import { withMenuKey } from './accelerators'
import { isEnabled, labelOf } from './command'
import { allCommands, commandGroups, runCommand, watchCommands } from './table'

const menuItems = (): MenuItem[] =>
  commandGroups.flatMap(({ menu, sections }, group) =>
    sections.flatMap((commands, section) =>
      commands.map((command) => ({
        id: command.id,
        ...withMenuKey(labelOf(command), command.keys?.[0]),
        menu,
        section: `${group}.${section}`,
        enabled: isEnabled(command),
        ...(command.checked && { checked: command.checked() })
      }))
    )
  )

/** Keeps the native menus in step with the table of commands, and runs what is chosen from them. */
export function connectNativeMenu(): void {
  let sent = ''
  function send(): void {
    const items = menuItems()
    const text = JSON.stringify(items)
    if (text !== sent) void window.carom.setMenu(items)
    sent = text
  }
  send()
  // After the stores have all heard of a change, and so agree with one another.
  watchCommands(() => queueMicrotask(send))
  window.carom.answer('command', (id) => void runCommand(allCommands.find((command) => command.id === id)!))
}
