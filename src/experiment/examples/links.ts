import { fromPolar } from '../edits/polar'
import { EARTH, example, OPEN } from './example'

/** Where a ball is that hangs so far from a point, and so many degrees to the right of straight down. */
function hanging([x, y]: readonly number[], length: number, degrees: number): number[] {
  const [down, across] = fromPolar(length, degrees)
  return [x + across, y - down]
}

const CRADLE = ['A', 'B', 'C', 'D', 'E'].map((name, i) => ({
  name,
  hook: [[1.1, 1.3, 1.5, 1.7, 1.9][i], 1.3]
}))

function doublePendulum(names: string[], x: number, degrees: number) {
  const upper = hanging([x, 1.2], 0.5, 120)
  return {
    balls: [upper, hanging(upper, 0.5, degrees)].map((position, i) => ({
      name: names[i],
      position,
      radius: 0.07,
      mass: 1
    })),
    links: [
      { kind: 'rod', from: [x, 1.2], to: names[0] },
      { kind: 'rod', from: names[0], to: names[1] }
    ]
  }
}

const TWINS = [doublePendulum(['A', 'B'], 1.15, 120), doublePendulum(['C', 'D'], 3.45, 120.1)]

export const LINKS = [
  example({
    title: 'Ballistic pendulum',
    summary: 'How fast was the bullet?',
    about:
      'A 10 g bullet lodges in a 990 g block that hangs on a 1 m string, where gravity is 9.81 m/s². ' +
      'How can the height of the swing tell the bullet’s speed?',
    expect:
      'The block rises by 0.204 m. Energy is kept in the swing, so it set off at √(2gh) = 2.00 m/s. ' +
      'Momentum is kept in the hit, and the two together have 100 times the bullet’s mass, so the bullet came at 200 m/s. ' +
      'Energy is not kept in the hit: 99% of it is lost.',
    try: 'Fire the bullet at 300 m/s. The height goes as the square of the speed, so the block rises by 0.46 m.',
    file: {
      arena: { width: 3, height: 1.5, boundary: 'open' },
      physics: { gravity: EARTH, stick: true },
      stop: { time: 4 },
      sheet: { columns: ['speedBefore', 'speedAfter', 'greatestHeight'] },
      balls: [
        { name: 'Bullet', position: [0.4, 0.3], velocity: [200, 0], radius: 0.012, mass: 0.01 },
        { name: 'Block', position: [1.5, 0.3], radius: 0.09, mass: 0.99 }
      ],
      links: [{ kind: 'string', from: [1.5, 1.3], to: 'Block' }]
    }
  }),
  example({
    title: 'Cradle on strings',
    summary: 'Pull one aside, and let go.',
    about:
      'Five equal balls hang in a row on 1 m strings. The first is let go from 30°. What leaves the far end?',
    expect:
      'A arrives at 1.62 m/s and stops dead. Only E leaves, and it swings out to 30°. Then the same happens backwards.',
    try: 'Pull B aside to 30° too. Two balls leave the far end, at 1.62 m/s each.',
    file: {
      arena: { width: 3, height: 1.5, boundary: 'open' },
      physics: { gravity: EARTH },
      balls: CRADLE.map(({ name, hook }, i) => ({
        name,
        position: hanging(hook, 1, i === 0 ? -30 : 0),
        radius: 0.1,
        mass: 1
      })),
      links: CRADLE.map(({ name, hook }) => ({ kind: 'string', from: hook, to: name }))
    }
  }),
  example({
    title: 'Galileo’s pendulum',
    summary: 'Is a wide swing slower?',
    about:
      'Two balls hang on 1 m strings. A is let go from 5°, and B from 60°. ' +
      'Galileo held that the width of a swing makes no difference to its time. Do they keep in step?',
    expect:
      'The small-angle period, 2π√(L/g), is 2.006 s. A takes 2.007 s, so he was very nearly right. ' +
      'But B takes 2.153 s, and falls behind. The lab sheet has both periods.',
    try: 'Give A a mass of 5 kg. It still takes 2.007 s.',
    file: {
      arena: { width: 3.4, height: 1.5, boundary: 'open' },
      physics: { gravity: EARTH },
      sheet: { columns: ['greatestAngle', 'period'] },
      balls: [
        { name: 'A', position: hanging([0.6, 1.3], 1, 5), radius: 0.07, mass: 1 },
        { name: 'B', position: hanging([2.2, 1.3], 1, 60), radius: 0.07, mass: 1 }
      ],
      links: [
        { kind: 'string', from: [0.6, 1.3], to: 'A' },
        { kind: 'string', from: [2.2, 1.3], to: 'B' }
      ]
    }
  }),
  example({
    title: 'Carts and a spring',
    summary: 'Where does the energy go?',
    about:
      'A 1 kg cart and a 3 kg cart are joined by a spring of 12 N/m, squeezed by 0.5 m. How do they move once let go?',
    expect:
      'The spring’s 1.5 J passes to the carts and back. A reaches 1.5 m/s and B 0.5 m/s, the other way, ' +
      'so the momentum stays 0 kg·m/s. They are back after 1.57 s. The Force plot shows two equal and opposite curves.',
    try: 'Give the spring a damping of 3 N·s/m. The swinging dies away, and all 1.5 J is lost.',
    file: {
      arena: OPEN,
      physics: { track: true },
      balls: [
        { name: 'A', position: [1.5, 1], radius: 0.2, mass: 1 },
        { name: 'B', position: [2.5, 1], radius: 0.28, mass: 3 }
      ],
      links: [{ kind: 'spring', from: 'A', to: 'B', length: 1.5, stiffness: 12 }]
    }
  }),
  example({
    title: 'Crumple zone',
    summary: 'Why are cars built to fold?',
    about:
      'Two 1000 kg cars meet head-on at 10 m/s each, with a restitution of 0.2. Their fronts crumple, with a stiffness of 200 kN/m. ' +
      'Go to the collision. What would stiffer cars change?',
    expect:
      'Each car’s Δp is 12 kN·s, which is the area under its curve of force. ' +
      'They crumple by 1 m between them, and the force peaks at 200 kN.',
    try:
      'Keep the run, and make the stiffness 20000 kN/m. Δp is still 12 kN·s, but the force peaks at 2000 kN: ' +
      'the crumple zone took 10 times as long, with a tenth of the force.',
    file: {
      arena: { width: 14, height: 5, boundary: 'open' },
      physics: { track: true, restitution: 0.2, stiffness: 200_000 },
      stop: { time: 0.5 },
      sheet: { columns: ['impulse', 'peakForce', 'contactTime'] },
      balls: [
        { name: 'A', position: [3.5, 2.5], velocity: [10, 0], radius: 1.5, mass: 1000 },
        { name: 'B', position: [10.5, 2.5], velocity: [-10, 0], radius: 1.5, mass: 1000 }
      ]
    }
  }),
  example({
    title: 'Double pendulum',
    summary: 'Two that start almost alike.',
    trails: true,
    about:
      'Two double pendulums of 0.5 m rods start alike, except that D is turned 0.1° further than B. How long do they stay alike?',
    expect:
      'For the first second B and D move alike, to within 1 cm. But the gap grows again and again, and within 10 s ' +
      'it has been over 50 cm. That is chaos, and no error: the energy stays as it was.',
    try: 'Give A, B and C an angle of 10°, and D one of 10.1°. Small swings are not chaotic, so B and D stay alike to within 1 cm.',
    file: {
      arena: { width: 4.6, height: 2.4, boundary: 'open' },
      physics: { gravity: EARTH },
      balls: TWINS.flatMap(({ balls }) => balls),
      links: TWINS.flatMap(({ links }) => links)
    }
  })
]
