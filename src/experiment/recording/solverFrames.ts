import type { Collision } from '../../physics/collision'
import { actingGravity, STATE_SIZE, type Scene } from '../../physics/scene'
import type { Totals } from '../../physics/simulation'
import { dot, subtract } from '../../physics/vector'
import type { Task } from './cursor'
import type { Replay } from './replay'

/** How many of the stepped solver's frames the state at a time holds. */
export const framesAt = (time: number, timeStep: number): number =>
  Math.max(
    Math.floor(time / timeStep + 1e-9),
    Math.round(time / timeStep) * timeStep <= time ? Math.round(time / timeStep) : 0
  )

/** Finds what the stepped solver did in one of its frames. */
export class SolverFrames {
  private known: { readonly frame: number; readonly contacts: Collision[] } | undefined

  constructor(
    private readonly replay: Replay,
    private readonly timeStep: number
  ) {}

  /** Those of the latest frame up to a recorded time. If this is dropped half done, the next call carries on. */
  *contactsAt(time: number): Task<readonly Collision[]> {
    const { replay, timeStep } = this
    const frame = framesAt(time, timeStep)
    if (this.known?.frame !== frame) {
      this.known = undefined
      yield* replay.goTo((frame - 0.5) * timeStep)
      this.known = { frame, contacts: [] }
    }
    const { contacts } = this.known
    yield* replay.cursor.advance(frame * timeStep, (contact) => void (contact.step && contacts.push(contact)))
    return contacts
  }
}

/** Puts the balls of a frame's contacts back as the solver found them. */
export function undoContacts(state: Float64Array, contacts: readonly Collision[]): void {
  for (const { balls } of contacts.toReversed()) {
    for (const { index, position, before } of balls) state.set([...position, ...before], index * STATE_SIZE)
  }
}

/** The ledger as it stood before a frame's contacts. */
export function totalsBefore(totals: Totals, contacts: readonly Collision[], scene: Scene): Totals {
  let { potential, dissipated, solverError, fixedMomentum, solverMomentumError } = totals
  for (const { step, balls, ...contact } of contacts) {
    balls.forEach(({ index, position }, i) => {
      potential += scene.balls.mass[index] * dot(actingGravity(scene), subtract(step!.corrected[i], position))
    })
    dissipated -= contact.dissipated
    solverError -= step!.solverError
    fixedMomentum = subtract(fixedMomentum, contact.fixedImpulse)
    solverMomentumError = subtract(solverMomentumError, step!.solverMomentumError)
  }
  const ledger = { potential, dissipated, solverError, fixedMomentum, solverMomentumError }
  return { ...totals, ...contacts[0]?.before, ...ledger }
}
