import { expect, test } from 'vitest'
import { parseOverride, withOverrides } from '../../src/experiment/override'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'

const set = (...texts) => withOverrides(starter, texts.map(parseOverride))

test.each([
  [['physics.restitution=.5'], { physics: { restitution: 0.5 } }],
  [
    ['physics.solver=stepped', 'stepped.timeStep=1/30'],
    { physics: { solver: 'stepped' }, stepped: { timeStep: 1 / 30 } }
  ],
  [
    ['balls.B.velocity.y=-2', 'balls.1.position=[1, 1]'],
    { balls: [{ position: [1, 1] }, { velocity: [-1, -2] }] }
  ],
  [['balls.A.name=No. 1', 'balls.No. 1.mass=7'], { balls: [{ name: 'No. 1', mass: 7 }, { mass: 3 }] }],
  [['physics.track=true', 'balls.*.position.y=1'], { balls: [{ position: [1, 1] }, { position: [3, 1] }] }],
  [['physics.spin=true', 'table={}', 'balls.A.roll.y=3'], { balls: [{ roll: [0, 3] }, {}] }],
  [['title=a=b', 'balls.A=null'], { title: 'a=b', balls: [{ name: 'B' }] }]
])('%j', (texts, expected) => {
  expect(set(...texts)).toMatchObject(expected)
})

test('null restores a default, and a new stop replaces the old', () => {
  expect(writeExperiment(set('balls.*.mass=null'))).not.toContain('"mass"')
  expect(set('stop.time=1', 'stop.collisions=2').stop).toEqual({ collisions: 2 })
})

test.each([
  ['physics.restitition=0', /unknown key "restitition"/],
  ['balls.Z.mass=1', /no "Z".*from 1 to 2/],
  ['balls.A.mass=0,5', /Ball "A": mass is "0,5"/],
  ['balls.A.velocity.z=1', /x or y/],
  ['title.x=1', /no part "x"/],
  ['pegs.*.radius=1', /empty/],
  [`${'a.'.repeat(50_000)}a=1`, /no path is that long/],
  ['mass', /PATH=VALUE/]
])('case %# is refused', (text, message) => {
  expect(() => set(text)).toThrow(message)
})
