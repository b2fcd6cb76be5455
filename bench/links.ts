import { PACE, type Group } from './figure'
import { fastest, measure } from './measure'

/** Links and soft contact, in groups that can be run alone. */
export const linkGroups: Record<string, Group> = {
  async cradle({ tries }) {
    const [{ pace }] = await fastest([{ scene: 'cradle', count: 5 }], tries)
    return [{ name: 'A cradle of five balls on strings', value: pace, unit: PACE, atLeast: 100 }]
  },

  async chain() {
    const [first, second] = await measure('spans', { scene: 'chain', count: 100 }, 10)
    return [
      {
        name: 'A chain of 100 rods, let go level: its first 10 s, from cold',
        value: first,
        unit: PACE,
        atLeast: 1
      },
      { name: 'Its next 10 s, in which it thrashes', value: second, unit: PACE }
    ]
  },

  async softGas({ tries }) {
    const [{ pace, collisionRate }] = await fastest([{ scene: 'softGas', count: 200 }], tries)
    return [
      { name: 'A soft gas of 200', value: pace, unit: PACE, atLeast: 1 },
      { name: 'Its collisions', value: collisionRate, unit: 'per CPU s' }
    ]
  },

  async besideLinks({ tries }) {
    const scenes = ['gas', 'gasWithRod'] as const
    const [plain, linked] = await fastest(
      scenes.map((scene) => ({ scene, count: 10_000 })),
      tries
    )
    const name = 'A gas of 10,000 with one ball on a rod, against none'
    return [{ name, value: linked.collisionRate / plain.collisionRate, unit: '×', atLeast: 0.7 }]
  }
}
