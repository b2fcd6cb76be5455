export interface Advice {
  readonly title: string
  /** What the code does. */
  readonly explanation: string
  readonly remedy: string
}

/** In the order in which they are reported. Their keys are part of `carom check --json`. */
export const CAUSES = {
  'no-approach-test': {
    title: 'It responds to balls that are already parting',
    explanation:
      'Balls can still overlap a frame after they bounce. A second response turns them back, so they cling.',
    remedy:
      'Return early unless they are closing: (a.vx − b.vx)·dx + (a.vy − b.vy)·dy > 0, with dx = b.x − a.x.'
  },
  'mass-ignored': {
    title: 'It takes the masses to be equal',
    explanation:
      'A light ball then knocks a heavy one away as if they weighed the same, and momentum is not kept.',
    remedy:
      'Share the change by mass: a takes b.mass / (a.mass + b.mass) of it, and b takes a.mass / (a.mass + b.mass).'
  },
  'masses-swapped': {
    title: 'A ball gets the other’s share',
    explanation: 'The masses are the wrong way round for one ball, or for both. Equal masses hide this.',
    remedy:
      'Each ball’s change has the other ball’s mass on top: b.mass / (a.mass + b.mass) for a, and the reverse for b.'
  },
  'new-velocity-reused': {
    title: 'The second ball is worked out from the first one’s new velocity',
    explanation: 'One velocity has been overwritten by the time that the other’s formula reads it.',
    remedy:
      'Work out both new velocities from the old ones, in variables of their own. Only then assign them.'
  },
  'not-rotated-back': {
    title: 'The velocities are left as normal and tangent parts',
    explanation:
      'The normal part is stored as vx, and the tangent part as vy. That is right only along the x axis.',
    remedy: 'Turn the parts u and t back: vx = u·nx − t·ny, and vy = u·ny + t·nx.'
  },
  'rotated-wrong-way': {
    title: 'The velocities are rotated the wrong way',
    explanation:
      'The basis matrix stands where its inverse should, or the reverse, so slanting hits go astray.',
    remedy:
      'Rotate by minus the normal’s angle first: u = vx·nx + vy·ny, t = vy·nx − vx·ny. Rotate by plus it to go back.'
  },
  'normal-not-unit': {
    title: 'The normal is not of length 1',
    explanation:
      'Each projection on it is scaled by its length, so the bounce depends on how far apart the centres are.',
    remedy:
      'Divide dx and dy by the distance between the centres, once each. The sum of the radii is not that distance.'
  },
  'no-normal': {
    title: 'It treats x and y as separate head-on collisions',
    explanation:
      'Balls push each other only along the line of their centres. Here the motion across it changes too.',
    remedy: 'Use the head-on formula only on the part of each velocity along that line, and keep the rest.'
  },
  'plain-reflection': {
    title: 'Each ball bounces as if off a wall',
    explanation:
      'Neither ball gives way to the other, so momentum is not passed from one to the other as it should be.',
    remedy:
      'Find one impulse from the speed of approach, j = (1 + e)·speed / (1/a.mass + 1/b.mass), and give it to both.'
  },
  'restitution-ignored': {
    title: 'It takes e, but is always elastic',
    explanation: 'The balls part as fast as they met, whatever the restitution.',
    remedy: 'Put 1 + e where the formula has 2. Or leave out the third parameter, to be held to e = 1.'
  },
  'coincident-centres': {
    title: 'It fails when the centres are the same',
    explanation:
      'Dividing by a distance of 0 gives NaN, which then spreads to every ball that these two meet.',
    remedy: 'Return early if the distance is 0, or choose any normal, such as (1, 0).'
  },
  unknown: {
    title: 'It is wrong in a way that fits no usual mistake',
    explanation: 'Its velocities are not the right ones.',
    remedy:
      'Go through this case step by step, and print your own values with console.log to see where they part.'
  }
} satisfies Record<string, Advice>

export type Cause = keyof typeof CAUSES
