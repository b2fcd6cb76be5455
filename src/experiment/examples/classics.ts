import { EARTH, example, OPEN } from './example'

/** Ten rows of pegs under a funnel, over fifteen bins. The funnel opens above the middle peg of the top row. */
function galtonBoard() {
  const [width, pitch] = [2.4, 0.16]
  const millimetres = (metres: number) => Number(metres.toFixed(3))
  const pegs = Array.from({ length: 10 }, (_, row) =>
    Array.from({ length: 13 + (row % 2) }, (_, column) => ({
      position: [(column + 1.5 - (row % 2) / 2) * pitch, 2.1 - row * 0.12].map(millimetres),
      radius: 0.05
    }))
  ).flat()
  const bins = Array.from({ length: 14 }, (_, i) => millimetres((i + 1) * pitch)).map((x) => ({
    from: [x, 0],
    to: [x, 0.85]
  }))
  const funnel = [
    { from: [0.4, 2.85], to: [1.14, 2.25] },
    { from: [2, 2.85], to: [1.26, 2.25] }
  ]
  return { arena: { width, height: 3.3 }, pegs, walls: [...funnel, ...bins] }
}

export const CLASSICS = [
  example({
    title: 'Newton’s cradle',
    summary: 'A ball strikes a row.',
    about: 'A ball strikes a row of four equal balls that touch. Which of them move?',
    expect:
      'Each hands the velocity to the next. At 0.8 s A stops, and E leaves at 1 m/s. The balls between do not move.',
    try:
      'Move B to x = 0.9 m, against A, and give it a velocity of 1 m/s. ' +
      'Two go in and two come out: D and E leave at 1 m/s.',
    file: {
      arena: OPEN,
      physics: { track: true },
      stop: { time: 2 },
      balls: [
        { position: [0.6, 1], velocity: [1, 0], radius: 0.15, mass: 1 },
        ...[1.7, 2, 2.3, 2.6].map((x) => ({ position: [x, 1], radius: 0.15, mass: 1 }))
      ]
    }
  }),
  example({
    title: 'Bouncing ball',
    summary: 'Does it ever stop?',
    about:
      'A 1 kg ball falls 2 m. The restitution with the floor is 0.8. How high does it rise, and does it ever stop?',
    expect:
      'Each bounce keeps 0.8 of its speed, and so 0.64 of its height. ' +
      'It lands at 0.639 s, and rises 1.28 m, then 0.819 m. The flights shrink as a geometric series, ' +
      'so it comes to rest at about 5.75 s, having lost 19.62 J.',
    try: 'Set the restitution with walls to 0.5. It rises 0.5 m, and comes to rest at about 1.92 s.',
    file: {
      arena: { width: 3, height: 2.5 },
      physics: { gravity: EARTH, wallRestitution: 0.8 },
      stop: { time: 6.5 },
      balls: [{ position: [1.5, 2.15], radius: 0.15, mass: 1 }]
    }
  }),
  example({
    title: 'Stacked-ball drop',
    summary: 'How high does each rise?',
    about: 'A 1 kg ball sits just above a 3 kg ball, and both fall 0.5 m. How high does each rise?',
    expect:
      'The heavy one bounces first, and meets the light one head-on. ' +
      'A all but stops, and B takes the energy of both: it rises 2.0 m, four times its fall.',
    try: 'Make A 100 kg. B rises 4.4 m. No mass can give more than nine times the fall.',
    file: {
      arena: { width: 4, height: 5.4 },
      physics: { gravity: EARTH },
      stop: { time: 1.5 },
      balls: [
        { position: [2, 0.8], radius: 0.3, mass: 3 },
        { position: [2, 1.251], radius: 0.15, mass: 1 }
      ]
    }
  }),
  example({
    title: 'Counting π',
    summary: 'How many collisions?',
    about: 'A 100 kg ball drives a 1 kg ball towards a wall. How many collisions will there be?',
    expect:
      'The light ball turns the heavy one back. Between the balls and with the wall, there are 31 collisions in all.',
    try:
      'Make B 10000 kg, for 314 collisions; and then 1000000 kg, for 3141 collisions. ' +
      'The counts spell out π.',
    file: {
      arena: OPEN,
      physics: { track: true },
      stop: { time: 20 },
      balls: [
        { position: [1, 1], radius: 0.1, mass: 1 },
        { position: [2, 1], velocity: [-0.3, 0], radius: 0.35, mass: 100 }
      ],
      walls: [{ from: [0.2, 0.3], to: [0.2, 1.7] }]
    }
  }),
  example({
    title: 'Galton board',
    summary: 'Balls pour through pegs.',
    about: '120 balls pour through ten rows of pegs. What shape of heap do they make?',
    expect:
      'Each peg sends a ball left or right, and the steps add up. So the heap is highest near the middle: ' +
      'the middle five bins, a third of the width, get over 60% of the balls.',
    try: 'Select the pegs and halve their radius, to 0.025 m. Balls now skip past pegs, and the heap is wider.',
    file: {
      ...galtonBoard(),
      physics: { gravity: EARTH, wallRestitution: 0.3 },
      stop: { time: 12 }
    },
    fills: [
      // A bin that is a whole number of balls wide would wedge them, and be reported as a jam.
      {
        pattern: 'gas',
        count: 120,
        radius: 0.019,
        region: { left: 0.5, bottom: 2.85, right: 1.9, top: 3.28 }
      }
    ]
  })
]
