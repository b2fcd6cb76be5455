/** Something the user can ask for. Menus, buttons, tooltips and keys are all made from these. */
export interface Command {
  /** Also the id of its native menu item. */
  readonly id: string
  readonly label: string | (() => string)
  /** Electron accelerators, such as `CmdOrCtrl+Shift+Z` or `Space`. The first is the one shown. */
  readonly keys?: readonly string[]
  enabled?(): boolean
  /** Present on a command that switches something on. */
  checked?(): boolean
  /** It backs out of the last thing done, which may be an entry that a field has refused. */
  readonly takesBack?: boolean
  /** It neither reads nor changes the experiment or its run, so it waits for no edit and no entry. */
  readonly isImmediate?: boolean
  run(): unknown
}

/** The commands of one native menu. */
export interface CommandGroup {
  readonly menu: string
  /** Drawn with a line between them. */
  readonly sections: readonly (readonly Command[])[]
  /** The stores that the commands' `label`, `enabled` and `checked` read. */
  readonly stores?: readonly { subscribe(listener: () => void): () => void }[]
}

export const labelOf = ({ label }: Command): string => (typeof label === 'string' ? label : label())
export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true
