import { EARTH, example, OPEN } from './example'
import { between, DILUTE, region, upright } from './pistons'

const { temperature } = DILUTE

/** Corner to corner round a box, from one lip of its hole to the other. */
const BOX = [
  [2, 1.05],
  [2, 2],
  [0, 2],
  [0, 0],
  [2, 0],
  [2, 0.95]
]

const [ATOMIC_MASS, BOLTZMANN] = [1.66053906892e-27, 1.380649e-23]

export const HEAT = [
  example({
    title: 'Conduction',
    summary: 'A gas between a hot wall and a cold.',
    about:
      'The left wall is at kT = 0.01 J, and the right at 0.0025 J. Switch on Show › Colour by speed. ' +
      'What is the same all through the gas, and what is not?',
    expect:
      'Heat flows from left to right, and the temperature falls along the way, to about 0.006 J in the ' +
      'middle. The pressure is the same everywhere, so the cold end is the most crowded.',
    try: 'Set the right wall to 0.01 J too. The flow stops, with the whole gas at about 0.01 J.',
    file: {
      arena: { width: 4.4, height: 2, origin: [-0.1, 0] },
      averages: { settle: 20 },
      walls: [
        { name: 'Hot', ...upright(0), temperature: 0.01 },
        { name: 'Cold', ...upright(4.2), temperature: 0.0025 }
      ],
      regions: [
        region('Left', between(0, 1.4)),
        region('Middle', between(1.4, 2.8)),
        region('Right', between(2.8, 4.2))
      ]
    },
    fills: [{ ...DILUTE, radius: 0.015, count: 500, region: between(0, 4.2) }]
  }),
  example({
    title: 'Barometric law',
    summary: 'An atmosphere in a box.',
    about:
      'Molecules of 0.01 kg fall under a gravity of 1 m/s², and the sides hold them at kT = 0.005 J. ' +
      'How does the gas thin with height? Statistics plots its density.',
    expect:
      'The density falls by a factor of e in each kT/mg = 0.5 m, and so does the pressure. So the lower region ' +
      'holds about 2.7 times as many as the upper. Both have the same temperature.',
    try: 'Double the sides’ temperature, to 0.01 J. The atmosphere stands twice as tall, and that ratio falls to about 1.65.',
    file: {
      arena: { width: 4, height: 2.5, temperature },
      physics: { gravity: [0, -1] },
      averages: { settle: 20 },
      regions: [region('Lower', between(0, 4, 0.25, 0.75)), region('Upper', between(0, 4, 0.75, 1.25))]
    },
    fills: [{ ...DILUTE, count: 300, region: between(0, 4, 0, 1) }]
  }),
  example({
    title: 'Effusion',
    summary: 'Two gases leak through a hole.',
    about:
      'A warm box holds 200 light molecules, and as many that are 4 times as heavy. They leak into a vacuum ' +
      'through a small hole. Which leave faster?',
    expect:
      'At one temperature the light ones move twice as fast, and so find the hole twice as often: this is Graham’s law. ' +
      'After 100 s about 50% of the light are left, and 70% of the heavy.',
    try: 'Play on to 300 s. By then over 60% of what is left is heavy.',
    file: {
      arena: OPEN,
      walls: BOX.slice(1).map((to, i) => ({ from: BOX[i], to, temperature })),
      regions: [region('Box', between(0, 2))]
    },
    fills: [
      { kind: 'light', mass: 0.01 },
      { kind: 'heavy', mass: 0.04, seed: 2 }
    ].map((gas) => ({ ...DILUTE, radius: 0.005, count: 200, region: between(0, 2), ...gas }))
  }),
  example({
    title: 'Shaken grains',
    summary: 'A plate keeps lossy grains moving.',
    about:
      'Grains with a restitution of 0.9 lie on a plate that shakes by 0.01 m at 10 Hz. Can it keep them in the air?',
    expect:
      'The plate’s acceleration peaks at 4.0 times gravity’s, so it throws them. They soon lose energy as fast as ' +
      'it gives it, and form a gas: by 10 s, over 90% of its work has been lost in collisions.',
    try: 'Slow the plate to 3 Hz. Its acceleration peaks at 0.36 of gravity’s, and the grains settle and ride on it.',
    file: {
      arena: { width: 1, height: 0.5 },
      physics: { gravity: EARTH, restitution: 0.9, wallRestitution: 0.9 },
      walls: [
        { name: 'Plate', from: [0, 0.04], to: [1, 0.04], motion: { amplitude: [0, 0.01], frequency: 10 } }
      ]
    },
    fills: [{ pattern: 'gas', radius: 0.007, mass: 0.003, count: 100, region: between(0, 1, 0.06, 0.14) }]
  }),
  example({
    title: 'Argon',
    summary: 'Atoms, in their own units.',
    about:
      '400 atoms of 40 u and radius 0.17 nm are held at 300 K, in a flat box of 40 by 20 nm. ' +
      'How fast do they move, and how hard do they push?',
    expect:
      'Their root mean square speed is about 0.35 nm/ps, or 350 m/s. ' +
      'Points would press with NkT/A, but atoms take up room, and press with about 2.3 pN/nm.',
    try: 'Type 600 K for the sides’ temperature. The pressure doubles, to about 4.6 pN/nm.',
    file: {
      view: { units: 'molecular' },
      arena: { width: 4e-8, height: 2e-8, temperature: 300 * BOLTZMANN }
    },
    fills: [
      { pattern: 'gas', count: 400, radius: 1.7e-10, mass: 40 * ATOMIC_MASS, temperature: 300 * BOLTZMANN }
    ]
  })
]
