import { isOutOfScale, rescale, setUnits } from '../../experiment/edits/units'
import { UNIT_SYSTEMS, unitsOf, type UnitSystem } from '../../experiment/shownUnits'
import type { Workspace } from '../workspace/workspace'
import type { CommandGroup } from './command'

const OFFERS: Partial<Record<UnitSystem, readonly [news: string, offer: string]>> = {
  pixels: ['At 100 px to the metre, this scene is huge.', 'Read its metres as pixels'],
  molecular: ['This scene is far larger than molecules.', 'Shrink it to their scale']
}

export function chooseUnits({ turns, document, notices, edits }: Workspace, system: UnitSystem): void {
  void turns.inOrder(() => {
    document.edit('change units', (experiment) => setUnits(experiment, system))
    if (!isOutOfScale(document.experiment)) return
    const [news, label] = OFFERS[system]!
    const run = () => edits.ask('change scale', (now) => (isOutOfScale(now) ? rescale(now) : now))
    notices.say(news, { label, run })
  })
}

/** For one who has typed pixels into a field of metres. */
export function offerPixels(workspace: Workspace): void {
  const run = () => chooseUnits(workspace, 'pixels')
  workspace.notices.say('100 px make a metre.', { label: 'Show pixels, y down', run })
}

const DETAILS: Record<UnitSystem, string> = {
  si: 'm, kg, s',
  pixels: 'y downward',
  molecular: 'nm, u, ps, K'
}

export const unitCommands: CommandGroup = {
  menu: 'View › Units',
  sections: [
    (Object.keys(UNIT_SYSTEMS) as UnitSystem[]).map((system) => ({
      id: `${system}Units`,
      label: `${UNIT_SYSTEMS[system]}: ${DETAILS[system]}`,
      checked: ({ document }) => unitsOf(document.experiment).system === system,
      run: (workspace) => chooseUnits(workspace, system)
    }))
  ]
}
