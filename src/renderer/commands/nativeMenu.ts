import type { MenuItem } from '../../host/host'
import { watch } from '../state/store'
import type { App } from '../workspace/app'
import type { Workspace } from '../workspace/workspace'
import { withMenuKey } from './accelerators'
import { choiceOf } from './command'
import { allCommands, commandGroups, runCommand, watchCommands } from './table'

const menuItems = (workspace: Workspace): MenuItem[] =>
  commandGroups.flatMap(({ menu, sections }, group) =>
    sections.flatMap((commands, section) =>
      commands.map((command) => {
        const { label, accelerator, ...state } = choiceOf(workspace, command)
        return { ...state, ...withMenuKey(label, accelerator), menu, section: `${group}.${section}` }
      })
    )
  )

/** Keeps the native menus in step with the table of commands, and runs what is chosen from them. */
export function connectNativeMenu(app: App): void {
  let sent = ''
  function send(): void {
    const items = menuItems(app.workspace)
    const text = JSON.stringify(items)
    if (text !== sent) void app.host.setMenu(items)
    sent = text
  }
  app.withEachWorkspace((workspace) => {
    send()
    watch([{ subscribe: (listener) => watchCommands(workspace, listener) }], send, workspace.signal)
  })
  app.host.answer(
    'command',
    (id) =>
      void runCommand(
        app.workspace,
        allCommands.find((command) => command.id === id)!
      )
  )
}
