import { example, OPEN } from './example'

export const STICKING = [
  example({
    title: 'Sticking on a track',
    summary: 'Two carts couple.',
    about: 'A 1 kg cart at 1.2 m/s couples to a 2 kg cart at rest. How fast do they go on?',
    expect:
      'The same momentum now moves three times the mass, so they go on at 0.4 m/s. ' +
      'The kinetic energy falls from 0.72 J to 0.24 J.',
    try: 'Give B a velocity of −0.6 m/s. The momenta cancel, so both stop, and all 1.08 J is lost.',
    file: {
      arena: OPEN,
      physics: { track: true, stick: true },
      stop: { time: 4 },
      balls: [
        { position: [0.5, 1], velocity: [1.2, 0], radius: 0.2, mass: 1 },
        { position: [2.15, 1], radius: 0.25, mass: 2 }
      ]
    }
  }),
  example({
    title: 'Sticking off centre',
    summary: 'How does the pair move?',
    about: 'Two 1 kg balls stick after an off-centre hit. How does the pair move?',
    expect:
      'They keep their angular momentum, so the pair must turn. ' +
      'Their centre of mass goes on at 0.5 m/s, and they turn anticlockwise at 1.5 rad/s. ' +
      'Of the kinetic energy, 0.25 J is now in travel and 0.09 J in turning, and 0.16 J is lost.',
    try: 'Move B to y = 0.88 m, level with A. Nothing turns, and the loss grows to 0.25 J.',
    file: {
      arena: OPEN,
      physics: { stick: true },
      stop: { time: 4.5 },
      balls: [
        { position: [0.5, 0.88], velocity: [1, 0], radius: 0.2, mass: 1 },
        { position: [1.82, 1.12], radius: 0.2, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Bullet and block',
    summary: 'A bullet lodges in a block.',
    about:
      'A 20 g bullet at 100 m/s lodges in a 480 g block. The run plays in slow motion. How fast do they go on?',
    expect:
      'They go on at 4 m/s, slowly enough to measure, and that gives the bullet’s speed. ' +
      'Energy would not: it falls from 100 J to 4 J.',
    try: 'Make the block 1.98 kg. They go on at 1 m/s, and 99 J is lost.',
    file: {
      arena: OPEN,
      physics: { track: true, stick: true },
      stop: { time: 0.2 },
      balls: [
        { name: 'Bullet', position: [0.3, 1], velocity: [100, 0], radius: 0.05, mass: 0.02 },
        { name: 'Block', position: [2.6, 1], radius: 0.25, mass: 0.48 }
      ]
    }
  }),
  example({
    title: 'Explosion',
    summary: 'A spring parts two carts.',
    about:
      'A 1 kg cart and a 3 kg cart rest together, until a spring between them releases 1.5 J at 0.5 s. ' +
      'Which takes more of the energy?',
    expect:
      'A leaves at −1.5 m/s and B at 0.5 m/s, so the momentum stays 0 kg·m/s. ' +
      'The light cart takes 75% of the energy.',
    try: 'Give the burst 6 J, four times as much. The speeds only double: A leaves at −3 m/s and B at 1 m/s.',
    file: {
      arena: OPEN,
      physics: { track: true },
      stop: { time: 1.7 },
      balls: [
        { name: 'A', position: [2.2, 1], radius: 0.2, mass: 1 },
        { name: 'B', position: [2.7, 1], radius: 0.3, mass: 3 }
      ],
      joined: [['A', 'B']],
      bursts: [{ time: 0.5, balls: ['A', 'B'], energy: 1.5 }]
    }
  })
]
