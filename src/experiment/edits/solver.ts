import type { Stepping } from '../../physics/scene'
import type { Experiment, Physics } from '../experiment'
import { SURFACES } from '../setup/friction'
import { updateMany } from './objects'
import type { Adjusted } from './outcome'
import { setPhysics } from './settings'
import { SKELETON } from '../code/skeleton'

const isInelastic = ({ restitution = 1 }: { restitution?: number }) => restitution < 1

const losesSpeed = (experiment: Experiment) =>
  Math.min(experiment.physics.restitution, experiment.physics.wallRestitution) < 1 ||
  SURFACES.some((list) => experiment[list].some(isInelastic))

/** After an edit that may have brought in sticking or a restitution below 1: the solver gives way to it. */
export function withSolverToSuit(experiment: Experiment): Adjusted {
  const { physics, stepped, joined } = experiment
  if (physics.solver === 'stepped' && (physics.stick || joined.length > 0)) {
    return {
      experiment: setPhysics(experiment, { solver: 'exact' }),
      adjustments: ['The solver is now exact: frame by frame, balls cannot be held together.']
    }
  }
  if (physics.solver === 'stepped' && stepped.response === 'reflect' && losesSpeed(experiment)) {
    return {
      experiment: { ...experiment, stepped: { ...stepped, response: 'impulse' } },
      adjustments: ['The response is now an impulse: plain reflection cannot lose speed.']
    }
  }
  return { experiment, adjustments: [] }
}

export function setSolver(experiment: Experiment, solver: Physics['solver']): Adjusted {
  const { physics, joined } = experiment
  if (solver === 'exact' || (!physics.stick && joined.length === 0))
    return withSolverToSuit(setPhysics(experiment, { solver }))
  const freed = withSolverToSuit({ ...setPhysics(experiment, { solver, stick: false }), joined: [] })
  const change = [physics.stick && 'Balls now bounce', joined.length > 0 && 'No balls start joined now']
  const reason = `${change.filter(Boolean).join('. ')}: frame by frame, balls cannot be held together.`
  return { ...freed, adjustments: [reason, ...freed.adjustments] }
}

export function setStepping(experiment: Experiment, fields: Partial<Stepping>): Adjusted {
  const isFirstCode = fields.response === 'code' && experiment.stepped.code === undefined
  const start = isFirstCode && {
    code: SKELETON,
    ...(experiment.view.units === 'pixels' && { codeInPixels: true })
  }
  let changed: Experiment = { ...experiment, stepped: { ...experiment.stepped, ...start, ...fields } }
  if (fields.response !== 'reflect' || !losesSpeed(changed)) return { experiment: changed, adjustments: [] }
  changed = setPhysics(changed, { restitution: 1, wallRestitution: 1 })
  for (const list of SURFACES) {
    const inelastic = [...changed[list].keys()].filter((index) => isInelastic(changed[list][index]))
    changed = updateMany(changed, list, inelastic, () => ({ restitution: undefined }))
  }
  return {
    experiment: changed,
    adjustments: ['Every restitution is now 1: plain reflection cannot lose speed.']
  }
}
