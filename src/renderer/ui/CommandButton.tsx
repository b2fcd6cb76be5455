import type { Command } from '../commands/command'
import { runCommand } from '../commands/table'
import { Button, type Props as ButtonProps } from './Button'
import { useCommand } from './useCommand'

/** A button that takes its name, key and state from a command. */
export function CommandButton({ command, ...rest }: { command: Command } & Partial<ButtonProps>) {
  const { label, enabled, checked } = useCommand(command)
  return (
    <Button
      label={label}
      shortcut={command.keys?.[0]}
      isDisabled={!enabled}
      pressed={checked}
      onPress={() => void runCommand(command)}
      {...rest}
    />
  )
}
