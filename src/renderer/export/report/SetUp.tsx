import type { Experiment } from '../../../experiment/experiment'
import { inWords, otherSettings, SETTING_COLUMNS } from '../../../experiment/setup/columns'
import { isSame, valueOf } from '../../../experiment/setup/field'
import { SECTIONS } from '../../../experiment/setup/settings'
import { capitalised } from '../../../experiment/wording'
import type { Picture } from '../../canvas/picture'
import { traitsOf } from '../../../experiment/traits'
import { formatSetting } from '../../numbers/formatNumber'
import { Facts } from '../../ui/Figures'
import { Figure } from './Figure'
import { ObjectTables, quantity } from './ObjectTables'
import { wholeScene } from './scenes'
import { labelIn, unitsOf } from '../../../experiment/shownUnits'
import { runsCode } from '../../../experiment/code/runsCode'

const BOUNDARIES = { walls: 'with walls', open: 'open', periodic: 'wrapping around' }

export function SetUp({ view, density }: { view: Picture; density?: number }) {
  const { experiment } = view
  return (
    <section>
      <h2>Set-up</h2>
      <Figure picture={wholeScene(view, undefined, density)}>The scene at the start.</Figure>
      <Facts facts={settingsOf(experiment).map(([name, value]) => [name, value])} />
      <ObjectTables experiment={experiment} />
      {runsCode(experiment) && <pre>{experiment.stepped.code}</pre>}
    </section>
  )
}

function settingsOf(experiment: Experiment): string[][] {
  const { arena, physics, stepped, stop } = experiment
  const traits = traitsOf(experiment)
  const units = unitsOf(experiment)
  const size = `${formatSetting(units.of('m').show(arena.width))} × ${quantity(units, arena.height, 'm')}`
  const steps = [
    `Frame by frame, ${quantity(units, stepped.timeStep, 's')} each`,
    stepped.response === 'reflect' && 'plain reflection',
    stepped.response === 'code' && 'with the code below',
    !stepped.positionCorrection && 'no position correction',
    !stepped.approachTest && 'no approach test'
  ]
  return [
    ['Arena', `${size}, ${BOUNDARIES[arena.boundary]}${physics.track ? ', on a track' : ''}`],
    physics.stick
      ? ['Between balls', 'They stick']
      : ['Restitution between balls', formatSetting(physics.restitution)],
    traits.walls && ['Restitution with walls', formatSetting(physics.wallRestitution)],
    units.system === 'pixels' && ['Units', '100 px to the metre, with y downward'],
    ['Gravity', traits.gravity ? quantity(units, physics.gravity, 'm/s²') : 'None'],
    ['Solver', traits.stepped ? steps.filter(Boolean).join(', ') : 'Exact'],
    traits.soft && settingRow(experiment, 'physics.stiffness'),
    settingRow(experiment, 'arena.temperature'),
    ...otherSettings(experiment).map((path) => settingRow(experiment, path)),
    stop && [
      'Ends',
      stop.time === undefined
        ? `After collision ${stop.collisions} between balls`
        : `At ${quantity(units, stop.time, 's')}`
    ]
  ].filter((setting) => !!setting)
}

/** Only a setting that has been changed is worth a line. */
function settingRow(experiment: Experiment, path: string): string[] | false {
  const { section, field, fieldKey, title, unit, axis, read } = SETTING_COLUMNS[path]
  const value = inWords(field, read(experiment[section]!, experiment.physics))
  const text =
    typeof value === 'number'
      ? quantity(unitsOf(experiment), value, unit, axis === 1)
      : capitalised(value ?? 'none')
  const isUsual =
    !SECTIONS[section].optional && isSame(valueOf(experiment[section]!, fieldKey), field.default)
  return !isUsual && [labelIn(title, unitsOf(experiment).of(unit).unit), text]
}
