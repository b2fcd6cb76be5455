import { useMemo, useState } from 'react'
import {
  firstCollision,
  fitMotion,
  inMetres,
  turnedRound,
  type Choice
} from '../../../experiment/measured/analyse'
import type { Motion, Stretches } from '../../../experiment/measured/motion'
import { conversion } from '../../../experiment/units'

/** What the user says of one run, and the fit that follows. `unit` is empty while it is not known. */
export function useAnswers(
  run: Motion,
  unit: string,
  masses: readonly (number | undefined)[],
  saved?: Choice
) {
  const [found] = useState(() => saved ?? firstCollision(run))
  const { colliding } = found
  const [stretches, setStretches] = useState<Stretches | undefined>(found.stretches)
  // Two carts' velocities cannot change the same way, so the data itself shows a sensor that faces the other.
  const [seemsReversed] = useState(() => {
    const outcome = fitMotion(run, found)
    return 'flaw' in outcome && outcome.flaw.cause === 'facing' && run.bodies[0].axes.length === 1
  })
  const [reversed, setReversed] = useState<readonly number[]>(seemsReversed ? [colliding[1]] : [])

  const scaled = useMemo(() => inMetres(run, conversion(unit, 'm')!), [run, unit])
  const faced = useMemo(
    () => scaled.bodies.map((body, at) => (reversed.includes(at) ? turnedRound(body) : body)),
    [scaled, reversed]
  )
  const motion = useMemo(
    () => ({ times: run.times, bodies: faced.map((body, at) => ({ ...body, mass: masses[at] })) }),
    [run, faced, masses]
  )
  const outcome = useMemo(() => fitMotion(motion, { colliding, stretches }), [motion, colliding, stretches])
  return {
    ...{ motion, outcome, colliding, stretches, setStretches, reversed, seemsReversed },
    reverse: (body: number, on: boolean) =>
      setReversed(on ? [...reversed, body] : reversed.filter((at) => at !== body)),
    findAgain: () => setStretches(firstCollision(run).stretches)
  }
}
