import { EARTH, example } from './example'

const ROUGH_FLOOR = { gravity: EARTH, spin: true, wallRestitution: 0 }

/** Each ramp falls 7 in 25, and its ball starts a little way down it. */
const RACERS = [
  { name: 'Ball', inertia: 0.4, foot: 1.2, top: 2.32, start: 2.346 },
  { name: 'Disc', inertia: 0.5, foot: 0.7, top: 1.82, start: 1.846 },
  { name: 'Ring', inertia: 1, foot: 0.2, top: 1.32, start: 1.346 }
]

/** Five rows. Neighbours in a row are 1 mm apart, so each ball rests on the two below it alone. */
function pyramid() {
  const [radius, pitch] = [0.1, 0.201]
  const rise = Math.sqrt(4 * radius * radius - (pitch * pitch) / 4)
  return [0, 1, 2, 3, 4].flatMap((row) =>
    Array.from({ length: 5 - row }, (_, i) => ({
      position: [2 + (i + row / 2 - 2) * pitch, radius + row * rise],
      radius,
      mass: 1,
      kind: 'log'
    }))
  )
}

export const FRICTION = [
  example({
    title: 'Rolling race',
    summary: 'A ball, a disc and a ring.',
    about:
      'A ball, a disc and a ring of one mass and size roll down equal ramps, with sin θ = 0.28. Which wins?',
    expect:
      'The further out its mass lies, the more of its energy goes into turning. With I = kmr², ' +
      'the acceleration is g sin θ / (1 + k): 1.96 m/s² for the ball, 1.83 m/s² for the disc ' +
      'and 1.37 m/s² for the ring. Nothing slips, so friction takes no energy.',
    try: 'Set the wall friction to 0. They all slide at 2.75 m/s², and it is a dead heat.',
    file: {
      arena: { width: 4, height: 2.6 },
      physics: { ...ROUGH_FLOOR, wallFriction: 0.5 },
      stop: { time: 1.6 },
      walls: RACERS.map(({ foot, top }) => ({ from: [0, top], to: [3.84, foot] })),
      balls: RACERS.map(({ name, inertia, start }) => ({
        name,
        position: [0.268, start],
        radius: 0.1,
        mass: 1,
        inertia
      }))
    }
  }),
  example({
    title: 'Bowling ball',
    summary: 'Let go with no spin.',
    trails: true,
    about:
      'A bowling ball is let go at 7 m/s with no spin, on a lane with μ = 0.2. How fast is it going once it rolls?',
    expect:
      'Friction slows it and spins it up, until its lowest point is at rest, at 1.02 s. ' +
      'It then rolls at 5 m/s, five sevenths of its first speed, and friction has taken 49 J.',
    try: 'Set the wall friction to 0.4. It rolls sooner, at 0.51 s, but at the same speed.',
    file: {
      arena: { width: 10, height: 2 },
      physics: { ...ROUGH_FLOOR, wallFriction: 0.2 },
      stop: { time: 1.6 },
      balls: [{ position: [0.5, 0.11], velocity: [7, 0], radius: 0.11, mass: 7 }]
    }
  }),
  example({
    title: 'Hoop with backspin',
    summary: 'Which way does it go?',
    trails: true,
    about:
      'A hoop is thrown along the floor at 2 m/s, with its rim spinning backwards at 6 m/s. Where does it go?',
    expect:
      'It stops after 0.68 m, still spinning, and comes back. Friction has no torque about a point on the floor, ' +
      'so it ends up rolling at half of v − rω, which is −2 m/s.',
    try: 'Lower its spin to 5 rad/s. Now it rolls on forwards, at 0.25 m/s.',
    file: {
      physics: { ...ROUGH_FLOOR, wallFriction: 0.3, inertia: 1 },
      stop: { time: 2.3 },
      balls: [{ position: [2.6, 0.3], velocity: [2, 0], spin: 20, radius: 0.3, mass: 0.5 }]
    }
  }),
  example({
    title: 'Superball',
    summary: 'Thrown under a table.',
    trails: true,
    about:
      'A superball grips whatever it hits, and loses no energy. This one is thrown under a table, ' +
      'going forwards at 0.98 m/s. Gravity is left out, as for a hard throw. Where does it come out?',
    expect:
      'On the side where it went in. Each bounce reverses the slip, and trades travel for spin. ' +
      'It goes forwards at 0.42 m/s after the floor, −0.62 m/s after the table, and −0.951 m/s after the floor again.',
    try: 'Set the grip to 0. A bounce now only stops the slip, and the ball stays under the table.',
    file: {
      physics: { spin: true, wallFriction: 1, grip: 1 },
      stop: { time: 2.6 },
      walls: [{ name: 'Table', from: [1.7, 0.8], to: [3.4, 0.8] }],
      balls: [{ position: [1.3, 0.75], velocity: [0.98, -1.4], radius: 0.05, mass: 0.1 }]
    }
  }),
  example({
    title: 'Skid marks',
    summary: 'How fast was the car going?',
    trails: true,
    about:
      'A 1500 kg car skids for 10 m, on a road with μ = 0.7, into a parked car of 1000 kg. ' +
      'They lock together and skid 6.88 m more. From those marks, how fast was it going when it braked?',
    expect:
      'Work backwards. In a skid of length d, v² falls by twice μgd, so the wreck set off at 9.72 m/s. ' +
      'The crash kept the momentum, so the car struck at 16.2 m/s. It braked at 20 m/s.',
    try: 'Slow the car to 15 m/s. The wreck skids only 2.3 m.',
    file: {
      arena: { width: 24, height: 10, boundary: 'open' },
      physics: { stick: true },
      table: { friction: 0.7 },
      stop: { time: 2.5 },
      balls: [
        { name: 'Car', position: [2, 5], velocity: [20, 0], radius: 1, mass: 1500 },
        { name: 'Parked', position: [14, 5], radius: 1, mass: 1000 }
      ]
    }
  }),
  example({
    title: 'Heap of logs',
    summary: 'How rough must they be?',
    about:
      'Round logs are stacked on level ground, with nothing at the sides. Everywhere μ = 0.8. Does the heap stand?',
    expect:
      'It does. An outer log of the bottom row is pushed outwards, and would roll away but for friction ' +
      'with the log that leans on it. That takes a μ of tan 15°, or 0.27, however heavy the logs are. ' +
      'It is enough for a heap of three, but a taller one needs more.',
    try: 'Lower the friction between them to 0.2. The outer logs roll away, and the heap falls.',
    file: {
      physics: { ...ROUGH_FLOOR, restitution: 0.2, friction: 0.8, wallFriction: 0.8, inertia: 0.5 },
      stop: { time: 3 },
      balls: pyramid()
    }
  })
]
