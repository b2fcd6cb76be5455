import type { Ability, Choice } from '../../host/host'
import type { Workspace } from '../workspace/workspace'

/** Something the user can ask for. Menus, buttons, tooltips and keys are all made from these. */
export interface Command {
  /** Also the id of its native menu item. */
  readonly id: string
  readonly label: string | ((workspace: Workspace) => string)
  /** Electron accelerators, such as `CmdOrCtrl+Shift+Z` or `Space`. The first is the one shown. */
  readonly keys?: readonly string[]
  /** What it needs of the host. Without that, it is disabled. */
  readonly needs?: Ability
  enabled?(workspace: Workspace): boolean
  /** Present on a command that switches something on. */
  checked?(workspace: Workspace): boolean
  /** It backs out of the last thing done, which may be an entry that a field has refused. */
  readonly takesBack?: boolean
  /** It neither reads nor changes the experiment or its run, so it waits for no edit and no entry. */
  readonly isImmediate?: boolean
  run(workspace: Workspace): unknown
}

/** The commands of one native menu. */
export interface CommandGroup {
  readonly menu: string
  /** Drawn with a line between them. */
  readonly sections: readonly (readonly Command[])[]
}

export const labelOf = (workspace: Workspace, { label }: Command): string =>
  typeof label === 'string' ? label : label(workspace)

const lackOf = ({ app }: Workspace, { needs }: Command) => needs && app.host.lacks(needs)

export const isEnabled = (workspace: Workspace, command: Command): boolean =>
  !lackOf(workspace, command) && (command.enabled?.(workspace) ?? true)

/** As this host has them: a browser keeps some keys for itself. */
export const keysOf = ({ app }: Workspace, { keys = [] }: Command): string[] =>
  keys.flatMap((key) => app.host.keyFor(key) ?? [])

export const choiceOf = (workspace: Workspace, command: Command): Choice => ({
  id: command.id,
  label: labelOf(workspace, command),
  accelerator: keysOf(workspace, command)[0],
  enabled: isEnabled(workspace, command),
  ...(command.checked && { checked: command.checked(workspace) }),
  lacking: lackOf(workspace, command)
})
