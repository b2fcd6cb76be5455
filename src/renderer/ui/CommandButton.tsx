import { useMemo, useSyncExternalStore } from 'react'
import { isEnabled, keysOf, labelOf, type Command } from '../commands/command'
import { runCommand, watchCommands } from '../commands/table'
import { Button, type Props as ButtonProps } from './Button'
import { useWorkspace } from './useWorkspace'

/** A button that takes its name, key and state from a command. */
export function CommandButton({ command, ...rest }: { command: Command } & Partial<ButtonProps>) {
  const workspace = useWorkspace()
  const subscribe = useMemo(() => (listener: () => void) => watchCommands(workspace, listener), [workspace])
  const label = useSyncExternalStore(subscribe, () => labelOf(workspace, command))
  const enabled = useSyncExternalStore(subscribe, () => isEnabled(workspace, command))
  const checked = useSyncExternalStore(subscribe, () => command.checked?.(workspace))
  return (
    <Button
      label={label}
      shortcut={keysOf(workspace, command)[0]}
      isDisabled={!enabled}
      pressed={checked}
      onPress={() => void runCommand(workspace, command)}
      {...rest}
    />
  )
}
