import type { CommandGroup } from './command'

const SCENE = '[role=application]'

/** Where the focus lands in each area of the window, in order. */
const AREAS = [
  ['.toolbar', 'button:enabled'],
  ['.stage-scene', SCENE],
  ['.transport', '.play:enabled'],
  ['#bottom', '[role=tab][aria-selected=true]'],
  ['#side', '[role=tab][aria-selected=true]']
]

function moveFocus(step: 1 | -1): void {
  const stops = AREAS.flatMap(([area, stop]) => {
    const element = document.querySelector<HTMLElement>(`${area} ${stop}`)
    return element ? [{ area, element }] : []
  })
  const here = stops.findIndex(({ area }) => document.activeElement?.closest(area))
  stops.at((Math.max(here, 0) + step) % stops.length)?.element.focus()
}

/** Where the focus goes when it leaves a field, since every key is a command there. */
export const focusScene = (): void => document.querySelector<HTMLElement>(SCENE)?.focus()

export const focusCommands: CommandGroup = {
  menu: 'View',
  sections: [
    [
      { id: 'nextArea', label: 'Next area', keys: ['F6'], run: () => moveFocus(1) },
      { id: 'previousArea', label: 'Previous area', keys: ['Shift+F6'], run: () => moveFocus(-1) }
    ]
  ]
}
