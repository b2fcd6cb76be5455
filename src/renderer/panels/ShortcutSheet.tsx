import { describeAccelerator } from '../commands/accelerators'
import { keysOf, labelOf } from '../commands/command'
import { commandGroups } from '../commands/table'
import { CANVAS_KEYS } from '../tools/keys'
import { NamedDialog } from '../ui/Dialog'
import { Facts } from '../ui/Figures'
import { useWorkspace } from '../ui/useWorkspace'
import './ShortcutSheet.css'

type Line = readonly [does: string, ...keys: string[]]

/** Keys that belong to a control, and so are not in the table of commands. */
const CONTROL_KEYS: Record<string, Line[]> = {
  'On the canvas': CANVAS_KEYS.map(({ does, keys }) => [does, ...keys.split(' ')]),
  'In a number field': [
    ['Apply', 'Enter'],
    ['Take back', 'Escape'],
    ['Nudge', 'Up', 'Down'],
    ['Nudge by ten', 'Shift+Up', 'Shift+Down']
  ],
  'In the Balls table': [
    ['Move about', 'Left', 'Up', 'Down', 'Right'],
    ['First, last ball', 'Home', 'End'],
    ['Edit the cell', 'Enter'],
    ['Select a block', 'Shift+Right', 'Shift+Down'],
    ['Fill down', 'CmdOrCtrl+D']
  ]
}

export const ShortcutSheet = () => (
  <NamedDialog name="shortcuts" title="Keyboard shortcuts" width={1200}>
    <Shortcuts />
  </NamedDialog>
)

function Shortcuts() {
  const workspace = useWorkspace()
  const menus: Record<string, Line[]> = {}
  for (const { menu, sections } of commandGroups) {
    for (const command of sections.flat()) {
      const [key] = keysOf(workspace, command)
      if (key) (menus[menu] ??= []).push([labelOf(workspace, command), key])
    }
  }
  return (
    <div className="shortcuts">
      {Object.entries({ ...menus, ...CONTROL_KEYS }).map(([title, lines]) => (
        <section key={title}>
          <h3>{title}</h3>
          <Facts
            facts={lines.map(([does, ...keys]) => [
              does,
              keys.map((key) => <kbd key={key}>{describeAccelerator(key)}</kbd>)
            ])}
          />
        </section>
      ))}
    </div>
  )
}
