import { EARTH, example, OPEN } from './example'

const range = (path: string, from: number, to: number, step: number) => ({ path, from, to, step })
const find = (text: string, result: string, points = 1) => ({
  text,
  result,
  tolerance: 0.02,
  points,
  attempts: 3
})
const choose = (text: string, choices: string[], correct: number) => ({ text, choices, correct, attempts: 1 })
const explain = (text: string) => ({ text, points: 2, afterRun: true })

const TRY = 'In the Assignment tab, preview it as any student, change what you like, and hand it out.'
const TRACK = { track: true }

export const ASSIGNMENTS = [
  example({
    title: 'Two carts meet',
    summary: 'Head-on and elastic.',
    about: 'An assignment on an elastic collision in one dimension, with both carts moving.',
    expect: 'The usual slips are to lose the sign of a velocity, and to give the other cart’s.',
    try: TRY,
    file: {
      arena: OPEN,
      physics: TRACK,
      stop: { time: 3 },
      balls: [
        { position: [0.7, 1], velocity: [1.5, 0], radius: 0.2, mass: 1.5 },
        { position: [3, 1], velocity: [-0.6, 0], radius: 0.25, mass: 3 }
      ],
      assignment: {
        text:
          'Cart A, of {balls.A.mass}, moves at {balls.A.velocity.x}. Cart B, of {balls.B.mass}, moves at ' +
          '{balls.B.velocity.x}. They collide elastically. Velocities to the right are positive.',
        vary: [
          range('balls.A.mass', 1.2, 2, 0.1),
          range('balls.B.mass', 2.5, 4, 0.1),
          range('balls.A.velocity.x', 1.4, 2.2, 0.1)
        ],
        questions: [
          find('Find A’s velocity after the collision.', 'balls.A.velocityAfter.x', 2),
          find('Find B’s velocity after the collision.', 'balls.B.velocityAfter.x', 2),
          choose(
            'Which cart gets the larger impulse?',
            ['A, the lighter', 'B, the heavier', 'Neither: the two are equal and opposite'],
            3
          ),
          explain('Compare the speed at which the carts part with that at which they met. Why is it so?')
        ]
      }
    }
  }),
  example({
    title: 'Wagons that couple',
    summary: 'Momentum is kept. Is energy?',
    about: 'An assignment on a collision in which the two bodies stay together.',
    expect: 'The usual slip is to take it that kinetic energy is kept.',
    try: TRY,
    file: {
      arena: OPEN,
      physics: { ...TRACK, stick: true },
      stop: { time: 3 },
      balls: [
        { position: [0.6, 1], velocity: [1.2, 0], radius: 0.25, mass: 3 },
        { position: [2, 1], radius: 0.2, mass: 2 }
      ],
      assignment: {
        text:
          'Wagon A, of {balls.A.mass}, rolls at {balls.A.velocity.x} into wagon B, of {balls.B.mass}, which is ' +
          'at rest. They couple, and move on together.',
        vary: [
          range('balls.A.mass', 2, 5, 0.25),
          range('balls.B.mass', 1, 3, 0.25),
          range('balls.A.velocity.x', 0.8, 1.6, 0.1)
        ],
        questions: [
          find('Find the total momentum before they couple.', 'totalMomentumBefore.x'),
          find('Find their velocity afterwards.', 'balls.B.velocityAfter.x', 2),
          find('How much kinetic energy is lost?', 'energyLost', 2),
          explain('Where has that energy gone, and why could the momentum not go the same way?')
        ]
      }
    }
  }),
  example({
    title: 'Worn bumpers',
    summary: 'Working with restitution.',
    about: 'An assignment on the coefficient of restitution, which students may then change for themselves.',
    expect: 'The usual slip is to treat the collision as elastic.',
    try: TRY,
    file: {
      arena: OPEN,
      physics: { ...TRACK, restitution: 0.6 },
      stop: { time: 2.5 },
      balls: [
        { position: [0.6, 1], velocity: [1.5, 0], radius: 0.25, mass: 2 },
        { position: [2, 1], radius: 0.2, mass: 1 }
      ],
      assignment: {
        text:
          'Cart A, of {balls.A.mass}, strikes cart B, of {balls.B.mass}, at {balls.A.velocity.x}. B is at rest. ' +
          'The coefficient of restitution is {physics.restitution}.',
        vary: [
          range('physics.restitution', 0.3, 0.8, 0.05),
          range('balls.A.mass', 1.5, 3, 0.1),
          range('balls.A.velocity.x', 1, 2, 0.1)
        ],
        free: ['physics.restitution'],
        questions: [
          find('At what speed do they move apart?', 'separationSpeed'),
          find('Find B’s velocity after the collision.', 'balls.B.velocityAfter.x', 2),
          find('What percentage of the kinetic energy is lost?', 'shareLost', 2),
          explain('Try other restitutions. Which loses the most energy, and why not all of it?')
        ]
      }
    }
  }),
  example({
    title: 'An unknown mass',
    summary: 'Weigh it by a collision.',
    about: 'An assignment in which one mass is hidden, and is found from the velocities afterwards.',
    expect: 'Momentum alone gives the mass. A student who assumes an elastic collision gets another.',
    try: TRY,
    file: {
      arena: OPEN,
      physics: { ...TRACK, restitution: 0.8 },
      stop: { time: 2.5 },
      balls: [
        { position: [0.8, 1], velocity: [1.5, 0], radius: 0.2, mass: 1 },
        { position: [2.4, 1], radius: 0.2, mass: 3 }
      ],
      assignment: {
        text:
          'Cart A, of {balls.A.mass}, moves at {balls.A.velocity.x} towards a sealed cart B, which is at rest. ' +
          'Afterwards A moves at {balls.A.velocityAfter.x}, and B at {balls.B.velocityAfter.x}.',
        vary: [
          range('balls.B.mass', 2, 6, 0.1),
          range('balls.A.velocity.x', 1, 2, 0.1),
          range('physics.restitution', 0.65, 0.9, 0.05)
        ],
        hidden: ['balls.B.mass', 'physics.restitution'],
        questions: [
          find('Find the change in A’s momentum.', 'balls.A.momentumChange.x'),
          find('Find B’s mass.', 'balls.B.mass', 2),
          find('Find the coefficient of restitution.', 'physics.restitution', 2)
        ]
      }
    }
  }),
  example({
    title: 'An off-centre hit',
    summary: 'Two dimensions, equal masses.',
    about: 'An assignment on resolving a velocity along the line of centres and across it.',
    expect:
      'The usual slips are to swap the sine and the cosine, which gives the other puck’s speed, and to work in radians.',
    try: TRY,
    file: {
      arena: OPEN,
      stop: { time: 2.2 },
      balls: [
        { position: [0.8, 0.85], velocity: [1.2, 0], radius: 0.2, mass: 0.5 },
        { position: [2.1, 1], radius: 0.2, mass: 0.5 }
      ],
      assignment: {
        text:
          'Two smooth, equal pucks of radius {balls.A.radius} collide elastically. A slides along the line y = ' +
          '{balls.A.position.y} at {balls.A.velocity.x}. B is at rest, with its centre at y = {balls.B.position.y}.',
        vary: [range('balls.A.position.y', 0.75, 0.9, 0.01), range('balls.A.velocity.x', 1, 2, 0.1)],
        questions: [
          find('In what direction does B leave, in degrees anticlockwise from +x?', 'balls.B.directionAfter'),
          find('Find B’s speed after the collision.', 'balls.B.speedAfter', 2),
          find('Find A’s speed after the collision.', 'balls.A.speedAfter', 2),
          choose(
            'What is the angle between their paths?',
            ['Less than a right angle', 'A right angle', 'More than a right angle', 'It depends on the aim'],
            2
          )
        ]
      }
    }
  }),
  example({
    title: 'The speed of a bullet',
    summary: 'The ballistic pendulum.',
    about: 'An assignment in which the bullet’s speed is hidden, and is found from the height of the swing.',
    expect:
      'The usual slip is to set the bullet’s kinetic energy equal to the energy at the top of the swing.',
    try: TRY,
    file: {
      arena: { width: 3, height: 1.7, boundary: 'open' },
      physics: { gravity: EARTH, stick: true },
      stop: { time: 1.2 },
      balls: [
        { name: 'Bullet', position: [0.8, 0.15], velocity: [250, 0], radius: 0.015, mass: 0.01 },
        { name: 'Block', position: [1.3, 0.15], radius: 0.08, mass: 2 }
      ],
      links: [{ kind: 'string', from: [1.3, 1.65], to: 'Block' }],
      assignment: {
        text:
          'A bullet of {balls.Bullet.mass} is fired level into a block of {balls.Block.mass}, which hangs at rest ' +
          'on a string. It stays in the block, which swings up through a height of ' +
          '{end.balls.Block.greatestHeight}. Take g as 9.81 m/s².',
        vary: [range('balls.Bullet.velocity.x', 200, 400, 5), range('balls.Block.mass', 1.5, 2.5, 0.1)],
        hidden: ['balls.Bullet.velocity.x'],
        questions: [
          choose(
            'Which is kept while the bullet comes to rest in the block?',
            ['Kinetic energy', 'Horizontal momentum', 'Both', 'Neither'],
            2
          ),
          find('How fast does the block move just after it is hit?', 'balls.Block.speedAfter', 2),
          find('Find the bullet’s speed before it hits.', 'balls.Bullet.velocity.x', 2),
          explain('Look at the energy plot. Why can the bullet’s speed not be found from energy alone?')
        ]
      }
    }
  })
]
