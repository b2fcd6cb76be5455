import { example, OPEN } from './example'

export const TWO_BALLS = [
  example({
    title: 'Head-on',
    summary: 'Two equal masses meet.',
    about: 'Two 1 kg balls meet along their line of centres, with a restitution of 1. How does each leave?',
    expect:
      'They meet at 1 s and swap velocities: A leaves at −0.6 m/s and B at 1 m/s. ' +
      'The momentum stays 0.4 kg·m/s, and the kinetic energy 0.68 J.',
    try: 'Make B 3 kg. Now A leaves at −1.4 m/s and B at 0.2 m/s. They still part as fast as they met.',
    file: {
      arena: OPEN,
      stop: { time: 2.2 },
      balls: [
        { position: [1, 1], velocity: [1, 0], radius: 0.2, mass: 1 },
        { position: [3, 1], velocity: [-0.6, 0], radius: 0.2, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Resting target',
    summary: 'At what angle do they part?',
    about:
      'A strikes an equal ball that is at rest, off centre, as in a cut shot at pool. Where does each go?',
    expect:
      'B takes the part of the velocity that lies along the line of centres, and A keeps the rest. ' +
      'So A leaves at 0.6 m/s and B at 0.8 m/s, 90° apart.',
    try: 'Move B a little up or down: the angle is always the same. With B at y = 0.9 m, A stops dead.',
    file: {
      arena: OPEN,
      stop: { time: 2.3 },
      balls: [
        { position: [0.8, 0.9], velocity: [1, 0], radius: 0.2, mass: 1 },
        { position: [2.12, 1.14], radius: 0.2, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Glancing',
    summary: 'Unequal masses, off centre.',
    about: 'A light ball meets a heavy one off centre. Which way is each pushed, and how hard?',
    expect:
      'The impulse acts along the normal alone, which is (0.8, 0.6). ' +
      'A leaves at (−0.44, −1.08) m/s and B at (−0.02, 0.36) m/s. ' +
      'The momentum stays (−0.5, 0) kg·m/s, and the kinetic energy 0.875 J.',
    try: 'Set the restitution between balls to 0.5. The collision now takes 0.405 J, but no momentum.',
    file: {
      arena: OPEN,
      stop: { time: 1.7 },
      balls: [
        { position: [1, 0.9], velocity: [1, 0], radius: 0.2, mass: 1 },
        { position: [3, 1.2], velocity: [-0.5, 0], radius: 0.3, mass: 3 }
      ]
    }
  }),
  example({
    title: 'Axis-aligned',
    summary: 'The normal lies along x.',
    about:
      'These equal balls touch when they are level, so the normal is the x axis and the tangent the y axis. ' +
      'Any other collision is this one, turned. Which parts of the velocities change?',
    expect: 'The x parts swap and the y parts stay: A leaves at (−1, 0.5) m/s and B at (1, −0.25) m/s.',
    try: 'Make B 3 kg. Only the x parts change: A leaves at (−2, 0.5) m/s and B at (0, −0.25) m/s.',
    file: {
      arena: OPEN,
      stop: { time: 2.2 },
      balls: [
        { position: [0.8, 0.5], velocity: [1, 0.5], radius: 0.2, mass: 1 },
        { position: [3.2, 1.25], velocity: [-1, -0.25], radius: 0.2, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Heavy on light',
    summary: 'A club strikes a golf ball.',
    about:
      'A 99 kg ball at 1 m/s strikes a 1 kg ball at rest, as a club strikes a golf ball. How fast does the light one leave?',
    expect: 'The heavy ball hardly notices: A goes on at 0.98 m/s, and B leaves at 1.98 m/s.',
    try: 'Swap the masses. As from a wall, A comes back at −0.98 m/s, and B creeps off at 0.02 m/s.',
    file: {
      arena: OPEN,
      physics: { track: true },
      stop: { time: 1.8 },
      balls: [
        { position: [0.5, 1], velocity: [1, 0], radius: 0.4, mass: 99 },
        { position: [1.8, 1], radius: 0.1, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Partly inelastic',
    summary: 'What is kept, and what lost?',
    about:
      'A 2 kg ball strikes a 1 kg ball at rest. The restitution is 0.5. What becomes of the energy, and of the momentum?',
    expect:
      'They part half as fast as they met: A goes on at 0.5 m/s and B leaves at 1 m/s. ' +
      'The kinetic energy falls from 1 J to 0.75 J, while the momentum stays 2 kg·m/s.',
    try: 'Set the restitution between balls to 0. Both move at 0.667 m/s, and 0.333 J is lost: the most that can be.',
    file: {
      arena: OPEN,
      physics: { track: true, restitution: 0.5 },
      stop: { time: 2.8 },
      balls: [
        { position: [0.5, 1], velocity: [1, 0], radius: 0.25, mass: 2 },
        { position: [1.95, 1], radius: 0.2, mass: 1 }
      ]
    }
  })
]
