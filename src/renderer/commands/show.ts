import type { Shown } from '../state/preferences'
import type { Command, CommandGroup } from './command'

const toggle = (part: keyof Shown, label: string, ...keys: string[]): Command => ({
  id: `show.${part}`,
  label,
  ...(keys.length > 0 && { keys }),
  checked: ({ app }) => app.show.state[part],
  run: ({ app }) => app.show.set({ [part]: !app.show.state[part] })
})

export const showCommands: CommandGroup = {
  menu: 'Show',
  sections: [
    [
      toggle('velocities', 'Velocity arrows'),
      toggle('momenta', 'Momentum arrows'),
      toggle('values', 'Values'),
      toggle('speeds', 'Colour by speed')
    ],
    [
      toggle('trails', 'Trails', 'T'),
      toggle('centreOfMass', 'Centre of mass'),
      toggle('momentumDiagram', 'Momentum diagram')
    ],
    [toggle('parts', 'Normal and tangent parts'), toggle('impulses', 'Impulses')],
    [toggle('preview', 'Preview of the first contact'), toggle('laterPaths', 'Paths after it')]
  ]
}
