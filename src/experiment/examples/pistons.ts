import { example, OPEN } from './example'

/** Small enough to be nearly ideal. At this kT, in J, its root mean square speed is 1 m/s. */
export const DILUTE = { pattern: 'gas', radius: 0.008, mass: 0.01, temperature: 0.005 } as const

export const between = (left: number, right: number, bottom = 0, top = 2) => ({ left, bottom, right, top })

/** Its normal points to the left. */
export const upright = (x: number, bottom = 0, top = 2) => ({ from: [x, bottom], to: [x, top] })

export const region = (
  name: string,
  { left, bottom, right, top }: ReturnType<typeof between>,
  piston = 'none'
) => ({
  name,
  from: [left, bottom],
  to: [right, top],
  piston
})

export const PISTONS = [
  example({
    title: 'Bat and ball',
    summary: 'A wall that moves.',
    about:
      'A bat swings at 30 m/s into a ball of 0.15 kg that comes at 40 m/s. The restitution is 0.5. How fast does the ball leave?',
    expect:
      'Seen from the bat, the ball arrives at 70 m/s and leaves at 35 m/s. So in the lab it leaves at 65 m/s. ' +
      'The bat does 472.5 J of work, of which 275.6 J is lost in the hit.',
    try: 'Give the bat a restitution of 1. The ball gains twice the bat’s speed, and leaves at 100 m/s.',
    file: {
      arena: { ...OPEN, width: 6 },
      stop: { time: 0.07 },
      balls: [{ position: [3.1, 1], velocity: [-40, 0], radius: 0.1, mass: 0.15 }],
      walls: [
        {
          name: 'Bat',
          ...upright(0.9, 0.5, 1.5),
          restitution: 0.5,
          motion: { velocity: [30, 0], stop: 0.05 }
        }
      ]
    }
  }),
  example({
    title: 'Boyle’s law',
    summary: 'A gas under a loaded piston.',
    about:
      'A load of 0.5 N pushes a free piston against 200 molecules. The sides hold them at kT = 0.005 J. ' +
      'How does their area depend on their pressure?',
    expect:
      'The piston jitters about the place where the gas bears the load. Its face is 2 m long, so the pressure is ' +
      '0.25 N/m. Pressure × area is about NkT = 1 J, so the area is about 4 m².',
    try:
      'Under Runs › Sweeps, vary the load from 0.25 to 1.5 N. Plot pressure against area, and fit a power law: ' +
      'the exponent is about −1.',
    file: {
      arena: { width: 5, height: 2, temperature: DILUTE.temperature },
      averages: { settle: 30 },
      stop: { time: 200 },
      walls: [{ name: 'Piston', ...upright(2), mass: 0.2, force: 0.5 }],
      regions: [region('Gas', between(0, 2), 'right')]
    },
    fills: [{ ...DILUTE, count: 200, region: between(0, 2) }]
  }),
  example({
    title: 'Adiabatic squeeze',
    summary: 'One gas slowly, one fast.',
    about:
      'Two like gases start at kT = 0.005 J, and each is squeezed to half its area: one at 0.05 m/s, and one at 1 m/s. ' +
      'No heat passes. Which ends hotter?',
    expect:
      'All the work goes into the gas. Squeezed slowly, kT × area stays the same, so kT rises to about 0.01 J. ' +
      'The fast piston piles the gas up in front of it, and must push harder: that gas ends at over 0.015 J.',
    try: 'Plot pressure against area. The slow gas follows P ∝ 1/A², so its pressure rises about 4 times.',
    file: {
      averages: { settle: 40 },
      stop: { time: 50 },
      walls: [
        { from: [0, 1], to: [4.2, 1] },
        { name: 'Slow piston', ...upright(4, 1, 2), motion: { velocity: [-0.05, 0], stop: 40 } },
        { name: 'Fast piston', ...upright(4, 0, 1), motion: { velocity: [-1, 0], stop: 2 } }
      ],
      arena: { width: 4.2, height: 2 },
      regions: [region('Slow', between(0, 4, 1, 2), 'right'), region('Fast', between(0, 4, 0, 1), 'right')]
    },
    fills: [1, 0].map((floor) => ({
      ...DILUTE,
      radius: 0.006,
      count: 200,
      region: between(0, 4, floor, floor + 1)
    }))
  }),
  example({
    title: 'Free expansion',
    summary: 'A divider is taken away.',
    about:
      '400 molecules at kT = 0.005 J fill half of a box, until the divider goes at 5 s. Does the gas cool as it spreads?',
    expect:
      'It pushes on nothing that moves, so it does no work, and its energy stays 2 J. Once it has settled, ' +
      'its temperature is as it was, and its pressure has fallen from about 0.5 N/m to 0.25 N/m.',
    try: 'Make the divider move steadily instead, at 0.05 m/s until 39 s, and never take it away. Now the gas works on it, and its energy falls to about 1 J.',
    file: {
      walls: [{ name: 'Divider', ...upright(2), until: 5 }],
      regions: [region('Left', between(0, 2)), region('Right', between(2, 4))],
      averages: { settle: 30 }
    },
    fills: [{ ...DILUTE, radius: 0.006, count: 400, region: between(0, 2) }]
  }),
  example({
    title: 'Hot and cold',
    summary: 'A free piston between two gases.',
    about:
      'A light piston with no load starts in the middle, at x = 2 m. The gas on its left is at kT = 0.008 J, and ' +
      'as many molecules on its right are at 0.002 J. Where does it end up?',
    expect:
      'First it evens out the pressures, and swings past x = 2.5 m. But its jitter carries energy from the hot gas ' +
      'to the cold, and it creeps back. After 200 s it wanders about x = 2 m, with both gases near 0.005 J.',
    try: 'Make the piston 50 kg. It jitters far less, and between 200 and 250 s the left gas is still over 1.3 times as hot as the right.',
    file: {
      walls: [{ name: 'Piston', ...upright(2), mass: 0.3 }],
      regions: [region('Cold', between(2, 4), 'left'), region('Hot', between(0, 2), 'right')],
      averages: { settle: 200 }
    },
    fills: [
      { ...DILUTE, count: 100, temperature: 0.008, kind: 'hot', color: '#d55e00', region: between(0, 2) },
      {
        ...DILUTE,
        count: 100,
        temperature: 0.002,
        kind: 'cold',
        color: '#2f97cf',
        seed: 2,
        region: between(2, 4)
      }
    ]
  })
]
