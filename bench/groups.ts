import { formatCount } from '../src/experiment/wording'
import type { Figure } from './figure'
import { fastest, measure } from './measure'
import type { Subject } from './probes'

const PACE = 's per CPU s'

const carom = (scene: Subject['scene'], count = 10_000): Subject => ({ engine: 'carom', scene, count })

/** The engine's figures, in groups that can be run alone. */
export const engineGroups: Record<string, (tries: number) => Promise<Figure[]>> = {
  async gas(tries) {
    const gas = carom('gas')
    const results = await fastest([gas, { ...gas, engine: 'box2d' }, { ...gas, engine: 'rapier' }], tries)
    const [own, ...rivals] = results
    const names = ['Carom', 'Box2D', 'Rapier']
    return [
      ...results.map(({ pace }, i) => ({ name: `Gas of 10,000: ${names[i]}`, value: pace, unit: PACE })),
      ...results.map(({ energyKept }, i) => ({
        name: `Energy kept: ${names[i]}`,
        value: 100 * energyKept,
        unit: '%'
      })),
      {
        name: 'Carom against the faster rival',
        value: own.pace / Math.max(...rivals.map(({ pace }) => pace)),
        unit: '×',
        atLeast: 30
      }
    ]
  },

  scaling: (tries) => costAsItGrows('gas', [10_000, 100_000], tries),

  async memory() {
    const { bytesPerBall } = await measure('memory', carom('gas', 100_000))
    return [{ name: 'Held by a gas of 100,000', value: bytesPerBall, unit: 'bytes a ball', atMost: 300 }]
  },

  async drift() {
    const { worst } = await measure('drift', carom('gas', 1000))
    return [{ name: 'Relative energy drift in 10⁷ collisions', value: worst, atMost: 1e-12 }]
  },

  async variety(tries) {
    const variants = [
      { scene: 'diluteGas', name: 'Area fraction 0.05', atLeast: 40 },
      { scene: 'denseGas', name: 'Area fraction 0.70', atLeast: 40 },
      { scene: 'gasWithGiant', name: 'One ball 40 times wider', atLeast: 50 },
      { scene: 'periodicGas', name: 'Periodic', atLeast: undefined }
    ] as const
    const [gas, ...others] = await fastest(
      [carom('gas'), ...variants.map(({ scene }) => carom(scene))],
      tries
    )
    return variants.map(({ name, atLeast }, i) => ({
      name: `${name}: collision rate against the gas`,
      value: (100 * others[i].collisionRate) / gas.collisionRate,
      unit: '%',
      atLeast
    }))
  },

  // Were it quadratic in the collisions that coincide, this would come to 10.
  lattice: (tries) => costAsItGrows('lattice', [1024, 10_000], tries),

  pile: () => besideBox2d('Pile of 200', carom('pile', 200)),
  galton: () => besideBox2d('Galton board of 500', carom('galtonBoard', 500)),
  cooling: () => besideBox2d('1,000 cooling at 0.3', carom('coolingGas', 1000)),
  timeline: () => measure('timeline')
}

async function costAsItGrows(scene: Subject['scene'], counts: number[], tries: number): Promise<Figure[]> {
  const subjects = counts.map((count) => carom(scene, count))
  const costs = (await fastest(subjects, tries)).map(({ collisionRate }) => 1e6 / collisionRate)
  return [
    ...counts.map((count, i) => ({
      name: `A collision in a ${scene} of ${formatCount(count)}`,
      value: costs[i],
      unit: 'µs'
    })),
    { name: 'The larger against the smaller', value: costs[1] / costs[0], unit: '×', atMost: 2.5 }
  ]
}

async function besideBox2d(name: string, subject: Subject): Promise<Figure[]> {
  const own = await measure('opening', subject)
  const rival = await measure('opening', { ...subject, engine: 'box2d' })
  return [
    { name: `${name}, over 20 s: Carom`, value: own.pace, unit: PACE, atLeast: 1 },
    { name: `${name}, over 20 s: Box2D`, value: rival.pace, unit: PACE }
  ]
}
