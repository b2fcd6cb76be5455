import type { Table } from '../../physics/scene'
import { EXAMPLES } from '../examples/catalog'
import { withSetup, type Experiment, type Setup } from '../experiment'
import { poolTable } from '../pool/table'
import { defaultsOf } from '../setup/settings'
import { starter } from '../starter'
import { setGravity } from './arena'
import type { Outcome } from './outcome'
import { setPhysics } from './settings'

const EARTH = -9.81

const tableless = ({ table, ...experiment }: Experiment): Experiment => experiment

const isPool = ({ table, physics, pockets }: Setup) => table && physics.spin && pockets.length > 0

function onRoughTable(experiment: Experiment): Outcome {
  if (isPool(experiment))
    return {
      experiment: setPhysics(experiment, { spin: false }),
      adjustments: ['Balls now slide, and do not spin.']
    }
  return { experiment: { table: defaultsOf<Table>('table'), ...experiment }, adjustments: [] }
}

/** The walls' restitution from the side. It is not 0, which would rule out soft contact. */
const FLOOR = 0.2

/** From the side, walls are floors and ramps, on which a ball should settle. A value of the user's own stays. */
function inView(experiment: Experiment, situation: 'air' | 'side'): Outcome {
  const isSide = situation === 'side'
  const [from, to] = isSide ? [1, FLOOR] : [FLOOR, 1]
  const outcome = setGravity(tableless(experiment), [0, isSide ? EARTH : 0])
  const hasTurned = isSide !== (situationOf(experiment) === 'side')
  if ('refusal' in outcome || !hasTurned || experiment.physics.wallRestitution !== from) return outcome
  const why = isSide ? ', so that balls settle on floors and ramps' : ' again'
  return {
    experiment: setPhysics(outcome.experiment, { wallRestitution: to }),
    adjustments: [...outcome.adjustments, `The restitution with walls is ${to}${why}.`]
  }
}

/** The title and notes came with an example, and the user has changed neither. */
const hasStockWords = ({ title, notes }: Experiment) =>
  notes === (title === starter.title ? starter : EXAMPLES.find((one) => one.title === title)?.make())?.notes

/** An example's words would tell of balls that are gone. The user's own are kept. */
const onPoolTable = (experiment: Experiment): Outcome => ({
  experiment: {
    ...withSetup(experiment, poolTable()),
    ...(hasStockWords(experiment) && { title: 'Pool table', notes: '' })
  },
  adjustments: ['The pool table has taken the place of all that was in the arena. Undo brings that back.']
})

/** Each sets several settings at once. The rules between settings see to whatever else must give way. */
export const SITUATIONS = {
  air: { label: 'Air table', make: (e: Experiment) => inView(e, 'air') },
  rough: { label: 'Rough table', make: onRoughTable },
  pool: { label: 'Pool table', make: onPoolTable },
  side: { label: 'Side view', make: (e: Experiment) => inView(e, 'side') }
}

export type Situation = keyof typeof SITUATIONS

export function situationOf(setup: Setup): Situation {
  const { table, physics } = setup
  if (table) return isPool(setup) ? 'pool' : 'rough'
  return physics.gravity[1] !== 0 && !physics.track ? 'side' : 'air'
}

export const setSituation = (experiment: Experiment, situation: Situation): Outcome =>
  SITUATIONS[situation].make(experiment)
