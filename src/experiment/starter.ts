import { EMPTY_EXPERIMENT } from './defaults'
import type { Experiment } from './experiment'

/** What the window opens on. The balls meet at 8/15 s, with the normal along (0.8, 0.6). */
export const starter: Experiment = {
  ...EMPTY_EXPERIMENT,
  title: 'Glancing blow',
  notes:
    'Press Space to play. A light ball strikes a heavy one off centre. Where does each go?\n\n' +
    'Then lower the restitution between balls and play again. What changes?\n\n' +
    'What to expect: Both turn aside. With a lower restitution the collision takes kinetic energy, ' +
    'but leaves the total momentum as it was.',
  balls: [
    { id: 'A', name: 'A', position: [1, 0.9], velocity: [2, 0], radius: 0.2, mass: 1 },
    { id: 'B', name: 'B', position: [3, 1.2], velocity: [-1, 0], radius: 0.3, mass: 3 }
  ]
}
