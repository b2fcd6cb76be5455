// What the files in test/fixtures/version1 hold, with every default filled in and every record opened.
// Neither they nor these values may ever change: users have such files. A new version gets its own.

const ARENA = { width: 4, height: 2, origin: [0, 0], boundary: 'walls' }
const PHYSICS = {
  ...{ solver: 'exact', restitution: 1, wallRestitution: 1, gravity: [0, 0] },
  ...{ density: 10, stick: false, track: false }
}
const STEPPED = { timeStep: 1 / 60, response: 'impulse', positionCorrection: true, approachTest: true }
const SETUP = {
  arena: ARENA,
  physics: PHYSICS,
  stepped: STEPPED,
  walls: [],
  pegs: [],
  joined: [],
  bursts: []
}
const DOCUMENT = { title: '', notes: '', view: { hideResults: false, simple: false }, sheet: {}, sweeps: [] }

const A = { name: 'A', position: [1, 1], velocity: [2, 0], radius: 0.25, mass: 1 }
const B = { name: 'B', position: [2.5, 1], velocity: [0, 0], radius: 0.25, mass: 3 }

const motion = (kinetic, ...momentum) => ({ kinetic, momentum })
const took = ({ name, mass }, position, before, after) => ({ name, mass, position, before, after })
const collision = (number, time, kind, [ball, other, otherIs, normal], keys) => ({
  ...{ number, time, kind, exact: true, ball, other, otherIs, normal, contactCount: 1, restitution: 0 },
  ...{ dissipated: 0, released: 0, fixedImpulse: [0, 0], ballCount: keys.balls.length, ...keys }
})
const A_ON_B = ['A', 'B', 'ball', [1, 0]]

const line = (quantity, unit, times, values, more = {}) => ({
  quantity,
  unit,
  thinned: false,
  times,
  values,
  ...more
})
const level = (quantity, unit, value, more = {}) => line(quantity, unit, [0, 1], [value, value], more)
const jump = (quantity, unit, from, to, more = {}) =>
  line(quantity, unit, [0, 0.5, 0.5, 1], [from, from, to, to], more)

/** 1 kg at 2 m/s on 3 kg at rest, with e = ½: they leave at −0.25 and 0.75 m/s, and lose 1.125 J. */
const SOFT = {
  duration: 1,
  collisionCount: 1,
  setup: { ...SETUP, physics: { ...PHYSICS, restitution: 0.5 }, balls: [A, B] },
  collisions: [
    collision(1, 0.5, 'bounce', A_ON_B, {
      ...{
        impulse: 2.25,
        restitution: 0.5,
        dissipated: 1.125,
        before: motion(2, 2, 0),
        after: motion(0.875, 2, 0)
      },
      balls: [took(A, [2, 1], [2, 0], [-0.25, 0]), took(B, [2.5, 1], [0, 0], [0.75, 0])]
    })
  ],
  series: [
    jump('kinetic', 'J', 2, 0.875),
    level('potential', 'J', 0),
    jump('dissipated', 'J', 0, 1.125),
    level('accountedEnergy', 'J', 2),
    level('momentumX', 'kg·m/s', 2),
    level('momentumY', 'kg·m/s', -0),
    level('momentumSize', 'kg·m/s', 2),
    level('accountedX', 'kg·m/s', 2),
    level('accountedY', 'kg·m/s', 0),
    level('accountedSize', 'kg·m/s', 2),
    level('angularMomentum', 'kg·m²/s', -2),
    line('positionX', 'm', [0, 0.5, 1], [1, 2, 1.875], { ball: 'A' }),
    level('positionY', 'm', 1, { ball: 'A' }),
    jump('velocityX', 'm/s', 2, -0.25, { ball: 'A' }),
    level('velocityY', 'm/s', 0, { ball: 'A' })
  ]
}

/** The same two stick on a track, and a burst of 1.5 J parts them again. Only some collisions are listed. */
const STUCK = {
  duration: 1,
  collisionCount: 5000,
  setup: {
    ...SETUP,
    arena: { ...ARENA, boundary: 'open' },
    physics: { ...PHYSICS, stick: true, track: true },
    stop: { collisions: 2 },
    balls: [A, B],
    bursts: [{ time: 1, balls: ['A', 'B'], energy: 1.5 }]
  },
  collisions: [
    collision(1, 0.5, 'stick', A_ON_B, {
      ...{ impulse: 1.5, dissipated: 1.5, before: motion(2, 2, 0), after: motion(0.5, 2, 0) },
      balls: [took(A, [2, 1], [2, 0], [0.5, 0]), took(B, [2.5, 1], [0, 0], [0.5, 0])]
    }),
    collision(2, 1, 'burst', A_ON_B, {
      ...{ impulse: 1.5, released: 1.5, before: motion(0.5, 2, 0), after: motion(2, 2, 0) },
      balls: [took(A, [2.25, 1], [0.5, 0], [-1, 0]), took(B, [2.75, 1], [0.5, 0], [1, 0])]
    })
  ],
  series: [line('kinetic', 'J', [0, 0.5, 0.5, 1, 1], [2, 2, 0.5, 0.5, 2], { thinned: true })]
}

const FURNISHED = {
  arena: { width: 6, height: 3, origin: [-1, -0.5], boundary: 'walls' },
  physics: {
    ...PHYSICS,
    restitution: 0.9,
    wallRestitution: 0.8,
    gravity: [0.1, -9.81],
    density: 25,
    stick: true
  },
  stepped: { timeStep: 0.01, response: 'reflect', positionCorrection: false, approachTest: false },
  stop: { time: 2.5 },
  balls: [
    { ...A, restitution: 0.7, color: '#D55E00', kind: 'steel' },
    B,
    { name: 'Bø 🎱', position: [3, 1], velocity: [-0, 0.1 + 0.2], radius: 0.25 }
  ],
  walls: [
    { name: 'Ramp', from: [-0.5, 0.5], to: [2, 0], restitution: 0.25 },
    { from: [3, 0], to: [4, 0] }
  ],
  pegs: [{ name: 'Post', position: [4, 2], radius: 0.125, restitution: 0.5 }],
  joined: [['B', 'Bø 🎱']],
  bursts: [{ time: 1 / 3, balls: ['B', 'Bø 🎱'], energy: 5e-324 }]
}

/** No solver gave these, and none is asked: a record is shown as it stands. */
const againstFixed = (number, kind, other, otherIs, keys) =>
  collision(number, number / 4, kind, ['A', other, otherIs, [0.6, -0.8]], {
    ...{
      impulse: 5,
      fixedImpulse: [3, -4],
      before: motion(12.5, 3, -4),
      after: motion(0, 0, 0),
      dissipated: 12.5
    },
    ...{ balls: [took(A, [1, 0.5], [3, -4], [0, 0])], ...keys }
  })
const OBSTACLES = {
  duration: 0.75,
  collisionCount: 3,
  setup: FURNISHED,
  collisions: [
    againstFixed(1, 'bounce', 'Ramp', 'wall', {}),
    againstFixed(2, 'overlap', 'Post', 'peg', { exact: false }),
    againstFixed(3, 'jam', 'bottom side', 'side', { contactCount: 12, ballCount: 11 })
  ],
  series: []
}

const SWEEP = {
  until: 10,
  setup: {
    ...SETUP,
    arena: { ...ARENA, boundary: 'periodic' },
    physics: { ...PHYSICS, solver: 'stepped' },
    balls: [A, B]
  },
  varied: { quantity: 'balls.A.velocity.x', label: 'Starting velocity, A x', unit: 'm/s', values: [0, 1, 2] },
  results: [{ quantity: 'impulse', label: 'Impulse', unit: 'kg·m/s', values: [null, 1.5, 3] }],
  gaps: [{ value: 0, reason: 'No collision between balls by 10 s.' }]
}

const COLUMNS =
  'mass velocityBefore velocityAfter velocityChange speedBefore speedAfter directionAfter deflection ' +
  'momentumBefore momentumAfter momentumChange kineticBefore kineticAfter time massRatio approachSpeed ' +
  'separationSpeed impulse totalMomentumBefore totalMomentumAfter totalKineticBefore totalKineticAfter ' +
  'energyLost shareLost'

export const EXPECTED = {
  /** Every key and every enumerated value. Those that cannot stand together are in its kept set-ups. */
  'everything.carom': {
    $schema: '../../../docs/carom.schema.json',
    title: 'Every key',
    notes: 'Two lines,\n"quoted" \\ and\t<b>not bold</b>.',
    ...FURNISHED,
    view: { hideResults: true, simple: true },
    sheet: { columns: COLUMNS.split(' '), graph: ['physics.restitution', 'balls.B.velocityAfter.x'] },
    runs: [
      { name: 'Soft', plotted: true, record: SOFT },
      { name: 'Stuck', plotted: true, collision: 2, record: STUCK },
      { name: 'Obstacles', plotted: false, record: OBSTACLES }
    ],
    sweeps: [SWEEP]
  },

  /** As few keys as can be, so that it holds every default. */
  'defaults.carom': {
    ...DOCUMENT,
    ...SETUP,
    balls: [
      { name: 'B', position: [1, 1], velocity: [0, 0], radius: 0.5 },
      { name: 'A', position: [3, 1], velocity: [0, 0], radius: 0.5 }
    ],
    runs: [
      {
        name: 'Empty',
        plotted: false,
        record: { duration: 0, collisionCount: 0, setup: { ...SETUP, balls: [] }, collisions: [], series: [] }
      }
    ]
  }
}
