import { formatCount } from '../src/experiment/wording'
import { PACE, type Figure, type Group } from './figure'
import { fastest, measure } from './measure'
import type { OtherBuild } from './otherBuild'
import type { Subject } from './subject'

const RIVALS = ['Box2D', 'Rapier', 'Rapier SIMD'] as const

const carom = (scene: Subject['scene'], count = 10_000): Subject => ({ scene, count })

/** Free flight, in groups that can be run alone. */
export const gasGroups: Record<string, Group> = {
  async gas({ tries }) {
    const gas = carom('gas')
    const results = await fastest([gas, ...RIVALS.map((rival) => ({ ...gas, rival }))], tries)
    const [own, ...rivals] = results
    const names = ['Carom', ...RIVALS]
    return [
      ...results.map(({ pace }, i) => ({ name: `Gas of 10,000: ${names[i]}`, value: pace, unit: PACE })),
      ...results.map(({ energyKept }, i) => ({
        name: `Energy kept: ${names[i]}`,
        value: 100 * energyKept,
        unit: '%'
      })),
      {
        name: 'Carom against the fastest rival',
        value: own.pace / Math.max(...rivals.map(({ pace }) => pace)),
        unit: '×',
        atLeast: 30
      }
    ]
  },

  async scaling({ tries, other }) {
    const subjects = [carom('gas'), carom('gas', 100_000)]
    const [small, large, ...others] = await fastest([...subjects, ...builtAs(other, subjects)], tries)
    return [
      ...costAsItGrows(subjects, [small, large]),
      ...against(other, 'The gas of 10,000', small, others[0], 1.15),
      ...against(other, 'The gas of 100,000', large, others[1], 1.5)
    ]
  },

  async memory() {
    const { bytesPerBall } = await measure('memory', carom('gas', 100_000))
    return [{ name: 'Held by a gas of 100,000', value: bytesPerBall, unit: 'bytes a ball', atMost: 300 }]
  },

  async drift() {
    const { worst } = await measure('drift', carom('gas', 1000))
    return [{ name: 'Relative energy drift in 10⁷ collisions', value: worst, atMost: 1e-12 }]
  },

  async variety({ tries, other }) {
    const variants = [
      { scene: 'diluteGas', name: 'Area fraction 0.05', atLeast: 40 },
      { scene: 'denseGas', name: 'Area fraction 0.70', atLeast: 40 },
      { scene: 'gasWithGiant', name: 'One ball 40 times wider', atLeast: 50 },
      { scene: 'gasWithPiston', name: 'With a piston and a thermal wall', atLeast: 70 },
      { scene: 'periodicGas', name: 'Periodic', atLeast: undefined }
    ] as const
    const subjects = variants.map(({ scene }) => carom(scene))
    const [gas, ...results] = await fastest(
      [carom('gas'), ...subjects, ...builtAs(other, [carom('denseGas')])],
      tries
    )
    return [
      ...variants.map(({ name, atLeast }, i) => ({
        name: `${name}: collision rate against the gas`,
        value: (100 * results[i].collisionRate) / gas.collisionRate,
        unit: '%',
        atLeast
      })),
      ...against(other, 'Area fraction 0.70', results[1], results[variants.length], 1.6)
    ]
  },

  // Were it quadratic in the collisions that coincide, this would come to 10.
  async lattice({ tries }) {
    const subjects = [carom('lattice', 1024), carom('lattice')]
    return costAsItGrows(subjects, await fastest(subjects, tries))
  },

  async walls() {
    const short = await measure('starting', carom('shortWalls'))
    const long = await measure('starting', carom('longWalls'))
    return [
      {
        name: 'Starting 10,000 balls among as many short slanted walls',
        value: short.seconds,
        unit: 'CPU s'
      },
      { name: 'Among long ones, against that', value: long.seconds / short.seconds, unit: '×', atMost: 3 }
    ]
  },

  timeline: () => measure('timeline')
}

type Rate = { pace: number; collisionRate: number }

function costAsItGrows(subjects: Subject[], rates: Rate[]): Figure[] {
  const costs = rates.map(({ collisionRate }) => 1e6 / collisionRate)
  return [
    ...subjects.map(({ scene, count }, i) => ({
      name: `A collision in a ${scene} of ${formatCount(count)}`,
      value: costs[i],
      unit: 'µs'
    })),
    { name: 'The larger against the smaller', value: costs[1] / costs[0], unit: '×', atMost: 2.5 }
  ]
}

const builtAs = (other: OtherBuild | undefined, subjects: Subject[]): Subject[] =>
  other ? subjects.map((subject) => ({ ...subject, build: other.path })) : []

function against(
  other: OtherBuild | undefined,
  name: string,
  own: Rate,
  theirs: Rate,
  target: number
): Figure[] {
  if (!other) return []
  const atLeast = other.isFirstRelease ? target : undefined
  return [{ name: `${name}, against ${other.name}`, value: own.pace / theirs.pace, unit: '×', atLeast }]
}
