import { finishTyping, isStoppedByEntry, takeBackRefused } from '../state/editing/entries'
import { inOrder } from '../state/editing/turns'
import { showError } from '../state/notices'
import { appearanceCommands, digitCommands } from './appearance'
import { isEnabled, labelOf, type Command, type CommandGroup } from './command'
import { editCommands } from './edit'
import { exportCommands } from './export'
import { fileCommands } from './file'
import { focusCommands } from './focus'
import { helpCommands } from './help'
import { runCommands } from './run'
import { showCommands } from './show'
import { toolCommands } from './tools'
import { viewCommands } from './view'

/** These only change how the window looks. */
const OF_THE_WINDOW = [
  showCommands,
  viewCommands,
  focusCommands,
  appearanceCommands,
  digitCommands,
  helpCommands
]

/** Every command, in the order of the menu bar. */
export const commandGroups: readonly CommandGroup[] = [
  fileCommands,
  exportCommands,
  editCommands,
  toolCommands,
  runCommands,
  ...OF_THE_WINDOW
]

export const allCommands: readonly Command[] = commandGroups.flatMap((group) => group.sections.flat())

/** Calls the listener whenever a command's label or state may have changed. */
export function watchCommands(listener: () => void): () => void {
  const stores = new Set(commandGroups.flatMap((group) => group.stores ?? []))
  const stops = [...stores].map((store) => store.subscribe(listener))
  return () => stops.forEach((stop) => stop())
}

const isImmediate = (command: Command) =>
  command.isImmediate || OF_THE_WINDOW.some(({ sections }) => sections.flat().includes(command))

/** Save or Play must act on the numbers that the user can see, so it waits for them, and stops at one that is refused. */
export async function runCommand(command: Command): Promise<void> {
  finishTyping()
  function inItsTurn() {
    const isStopped = command.takesBack ? takeBackRefused() : !isImmediate(command) && isStoppedByEntry()
    if (!isStopped) return carryOut(command)
  }
  await (isImmediate(command) ? inItsTurn() : inOrder(inItsTurn))
}

async function carryOut(command: Command): Promise<void> {
  if (!isEnabled(command)) return
  try {
    await command.run()
  } catch (error) {
    showError(
      `“${labelOf(command).replace(/…$/, '')}” did not work.`,
      error instanceof Error ? error.message : String(error)
    )
  }
}
