import { example, OPEN } from './example'

export const GAMES = [
  example({
    title: 'Two robots',
    summary: 'Are they on a collision course?',
    about:
      'Two round robots, with radii of 2 m and 3 m, touch when d² ≤ (r₁ + r₂)². No square root is needed. ' +
      'The Explain tab shows the test with its numbers. Will they meet?',
    expect:
      'At the start d² is 32 m², which is more than 25 m², so they are apart. They touch at 2 s, and the run ends.',
    try: 'Give A a velocity of (0.25, −0.25) m/s. They pass clear: the least d² is 32 m².',
    file: {
      arena: { width: 18, height: 12, origin: [-3, 1], boundary: 'open' },
      stop: { collisions: 1 },
      balls: [
        { position: [3, 4], velocity: [0.25, 0.25], radius: 2, mass: 40 },
        { position: [7, 8], velocity: [-0.25, 0.25], radius: 3, mass: 90 }
      ]
    }
  }),
  example({
    title: 'Plain reflection',
    summary: 'A game’s first try at a bounce.',
    about:
      'Many first games bounce each ball off the other as if off a wall, by mirroring its own velocity. ' +
      'Here the frame-by-frame solver does that. Does it obey the laws?',
    expect:
      'A comes back at −1 m/s, and B never moves off. The energy is kept, which hides the fault, ' +
      'but the momentum jumps from 1 to −1 kg·m/s. ' +
      'The ledger needs 2 kg·m/s, under “Less solver error”, to balance.',
    try: 'Change the response to impulse. A stops, B leaves at 1 m/s, and the error is gone.',
    file: {
      arena: OPEN,
      physics: { solver: 'stepped' },
      stepped: { response: 'reflect' },
      stop: { time: 2.4 },
      balls: [
        { position: [1, 1], velocity: [1, 0], radius: 0.2, mass: 1 },
        { position: [2.41, 1], radius: 0.2, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Tunnelling',
    summary: 'Small balls, long frames.',
    about:
      'The frame-by-frame solver looks for overlap only once a frame, and here a frame lasts 0.5 s. ' +
      'What happens when A reaches B?',
    expect:
      'A jumps 0.6 m a frame, but would overlap B along only 0.4 m of its path. ' +
      'It goes from x = 1.7 m to 2.3 m, straight through, with no collision.',
    try: 'Set the time step to 0.25 s, or use the exact solver. A stops, and B leaves at 1.2 m/s.',
    file: {
      arena: OPEN,
      physics: { solver: 'stepped' },
      stepped: { timeStep: 0.5 },
      stop: { time: 2.5 },
      balls: [
        { position: [0.5, 1], velocity: [1.2, 0], radius: 0.1, mass: 1 },
        { position: [2, 1], radius: 0.1, mass: 1 }
      ]
    }
  })
]
