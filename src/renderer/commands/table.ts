import { partOf, type Watchable } from '../state/store'
import type { Workspace } from '../workspace/workspace'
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
import { unitCommands } from './units'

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
  ...OF_THE_WINDOW,
  unitCommands
]

export const allCommands: readonly Command[] = commandGroups.flatMap((group) => group.sections.flat())

/** Calls the listener whenever a command's label or state may have changed. */
export function watchCommands(workspace: Workspace, listener: () => void): () => void {
  const { app, document, edits, selection, playback, overlaps, plotZoom, framing } = workspace
  const stops = [
    ...[app.preferences, app.show, app.snap, app.watching, app.layout, app.layout.room, app.exporting],
    ...[document, edits, selection, playback, overlaps, plotZoom, framing],
    // These two change with every frame, and every move of the pointer.
    partOf(workspace.results, ({ collision, concealed }) => [!collision, concealed].join()),
    partOf(workspace.tools, ({ tool }) => tool)
  ].map((store: Watchable) => store.subscribe(listener))
  return () => stops.forEach((stop) => stop())
}

const isImmediate = (command: Command) =>
  command.isImmediate || OF_THE_WINDOW.some(({ sections }) => sections.flat().includes(command))

/** Save or Play must act on the numbers that the user can see, so it waits for them, and stops at one that is refused. */
export async function runCommand(workspace: Workspace, command: Command): Promise<void> {
  workspace.entries.finish()
  function inItsTurn() {
    const isStopped = command.takesBack
      ? workspace.entries.takeBackRefused()
      : !isImmediate(command) && workspace.entries.stopsAtRefused()
    if (!isStopped) return carryOut(workspace, command)
  }
  await (isImmediate(command) ? inItsTurn() : workspace.turns.inOrder(inItsTurn))
}

async function carryOut(workspace: Workspace, command: Command): Promise<void> {
  if (!isEnabled(workspace, command)) return
  try {
    await command.run(workspace)
  } catch (error) {
    workspace.notices.error(
      `“${labelOf(workspace, command).replace(/…$/, '')}” did not work.`,
      error instanceof Error ? error.message : String(error)
    )
  }
}
