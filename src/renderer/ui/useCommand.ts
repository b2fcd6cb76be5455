import { useSyncExternalStore } from 'react'
import { isEnabled, labelOf, type Command } from '../commands/command'
import { watchCommands } from '../commands/table'

/** A command's label and state, kept up to date. */
export function useCommand(command: Command) {
  return {
    label: useSyncExternalStore(watchCommands, () => labelOf(command)),
    enabled: useSyncExternalStore(watchCommands, () => isEnabled(command)),
    checked: useSyncExternalStore(watchCommands, () => command.checked?.())
  }
}
