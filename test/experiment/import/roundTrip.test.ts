import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { EMPTY_EXPERIMENT } from '../../../src/experiment/defaults'
import { doJob } from '../../../src/experiment/edits/jobs'
import { setupOf } from '../../../src/experiment/experiment'
import { decodeClipboard, decodeFile } from '../../../src/experiment/import/decodeFile'
import { starter } from '../../../src/experiment/starter'
import { ballTableRows } from '../../../src/experiment/tables/ballTable'
import { csvLines, tabbedLines } from '../../../src/experiment/tables/csv'
import { xyzFrame } from '../../../src/experiment/tables/trajectory'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

const SEEDED = { seed: 1, numRuns: 200 }
const WORDS = [
  'A',
  'Total',
  'Mean',
  'Cue ball',
  'Cue_ball',
  '=1+1',
  "'=1",
  '-',
  '#1',
  '# 2',
  '50%',
  '1,5',
  '8',
  'a"b',
  'cm',
  'Ä;\\',
  'x'
]
const number = (min, max) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min), max }),
    fc.integer({ min: min * 1000, max: max * 1000 }).map((thousandths) => thousandths / 1000),
    fc.integer({ min: min * 1000, max: max * 1000 }).map((part) => part / 1000 + Math.PI / 1e4)
  )
const ball = fc.record(
  {
    name: fc.constantFrom(...WORDS),
    position: fc.tuple(number(0, 4), number(0, 4)),
    velocity: fc.tuple(number(-3, 3), number(-3, 3)),
    radius: number(0.001, 2),
    mass: number(0.001, 5),
    restitution: fc.constantFrom(0, 0.125, 1),
    color: fc.constantFrom('#0072b2', '#123456'),
    kind: fc.constantFrom(...WORDS)
  },
  { requiredKeys: ['name', 'position', 'velocity', 'radius'], noNullPrototype: true }
)
const experiment = fc
  .record({
    balls: fc.uniqueArray(ball, { minLength: 1, maxLength: 4, selector: ({ name }) => name }),
    track: fc.boolean(),
    density: fc.constantFrom(10, 3.5),
    restitution: fc.constantFrom(1, 0.7),
    boundary: fc.constantFrom('walls', 'open', 'periodic'),
    solver: fc.constantFrom('exact', 'stepped')
  })
  .map(({ balls, boundary, ...physics }) => ({
    ...EMPTY_EXPERIMENT,
    arena: { width: 50, height: 12, origin: [-3, -3], boundary },
    physics: { ...EMPTY_EXPERIMENT.physics, ...physics, gravity: [0, boundary === 'periodic' ? 0 : -9.81] },
    stepped: { ...EMPTY_EXPERIMENT.stepped, ...(physics.solver === 'stepped' && { timeStep: 0.01 }) },
    balls: balls.map(({ position: [x, y], velocity: [vx, vy], ...rest }, i) => ({
      ...rest,
      id: rest.name,
      position: [x + 10 * i, physics.track ? 3 : y],
      velocity: [vx, physics.track ? 0 : vy]
    }))
  }))

test('the Balls table reads back as the same balls, in 1D and 2D and with either decimal mark', () => {
  fc.assert(
    fc.property(experiment, fc.constantFrom(tabbedLines, csvLines), fc.boolean(), (written, lines, comma) => {
      const text = lines([...ballTableRows(written)], comma)
      const read = decodeClipboard(text, { density: written.physics.density, line: 3 })
      expect(read.experiment.balls).toEqual(written.balls)
      expect(read.experiment.physics.track).toBe(written.physics.track)
      expect(read.remarks.filter((remark) => !/was read as \d+\.\d+\.$/.test(remark))).toEqual([])
    }),
    SEEDED
  )
})

const open = (text) => decodeFile('run.xyz', Buffer.from(text))
const frameOf = (written) => xyzFrame(written, createSimulation(toScene(written)))

test('a trajectory reads back as the same set-up', () => {
  fc.assert(
    fc.property(experiment, (written) => {
      expect(setupOf(open(frameOf(written)).experiment)).toEqual(setupOf(written))
    }),
    SEEDED
  )
})

describe('a trajectory', () => {
  const FIRST_RELEASE = `2
Lattice="4 0 0 0 2 0 0 0 0.6" Origin="0 0 -0.3" Properties=species:S:1:pos:R:3:velo:R:3:momenta:R:3:masses:R:1:radius:R:1:kind:I:1:name:S:1 Time=0 pbc="F F F"
X 1 0.9 0 2 0 0 2 0 0 1 0.2 1 A
X 3 1.2 0 -1 0 0 -3 0 0 3 0.3 2 B
`

  test('from release 1.0 gives its first frame, and says what it lacks', () => {
    const { experiment, remarks } = open(FIRST_RELEASE + FIRST_RELEASE.replace('1 0.9', '2 0.9'))
    expect(experiment.arena).toEqual({ width: 4, height: 2, origin: [0, 0], boundary: 'walls' })
    expect(experiment.balls).toEqual([
      { id: 'A', name: 'A', position: [1, 0.9], velocity: [2, 0], radius: 0.2, mass: 1, kind: '1' },
      { id: 'B', name: 'B', position: [3, 1.2], velocity: [-1, 0], radius: 0.3, mass: 3, kind: '2' }
    ])
    expect(remarks.join(' ')).toMatch(/first frame, at 0 s, is the set-up.*Check the boundary/)
  })

  test.each([
    [FIRST_RELEASE.slice(0, -10), /Line 4 has 10 values. It must have 14/],
    [FIRST_RELEASE.replace('2', '3'), /cut short.*3 balls/],
    [FIRST_RELEASE.replace('0.9 0', '0.9 1'), /Line 3 has a z part in pos/],
    [FIRST_RELEASE.replace('radius', 'size'), /lists no "radius"/],
    [FIRST_RELEASE.replace('2', '600000'), /limit of 500,000/],
    ['1\nwater\nO 0 0 0\n', /not an extended XYZ trajectory/]
  ])('is refused with its cause: %#', (text, message) => {
    expect(() => open(text)).toThrow(message)
  })

  test('has the masses under OVITO’s name and ASE’s, with the earlier columns in their places', () => {
    const [, header, , second] = frameOf(starter).split('\n')
    expect(header).toContain(`${/Properties=\S+/.exec(FIRST_RELEASE)[0]}:mass:R:1 `)
    expect(second.split(' ').slice(10)).toEqual(['3', '0.3', '1', 'B', '3'])
  })
})

describe('a paste', () => {
  const pasted = (host, text) => doJob('paste', host, decodeClipboard(text, { density: 10, line: 1 }))
  const track = {
    ...EMPTY_EXPERIMENT,
    physics: { ...EMPTY_EXPERIMENT.physics, track: true }
  }

  test('that fits is silent, and keeps every digit', () => {
    const { experiment, adjustments } = pasted(starter, 'name,x,y,r\nP,2.0000000000000004,0.3,0.1')
    expect(adjustments).toEqual([])
    expect(experiment.balls[2].position).toEqual([2.0000000000000004, 0.3])
  })

  test.each([
    [starter, 'name,x,y,r\nP,9,9,0.1', 'Moved it by (−7, −8) m, to a free place in the arena.'],
    [starter, 'name,x,y,r\nA,2,0.3,0.1', 'Pasted A as C.'],
    [starter, 'name,x,y,r,Bias\nP,2,0.3,0.1,top', 'Passed over column "Bias".'],
    [
      track,
      'name,x,y,vy,r\nP,1,0.5,0,0.1\nQ,2,1,3,0.1',
      'Moved P onto the track. Dropped the vy of Q, since a track has one dimension.'
    ]
  ])('says what it changed: %#', (host, text, words) => {
    expect(pasted(host, text).adjustments.join(' ')).toBe(words)
  })

  test('onto another ball says how far it went', () => {
    const { experiment, adjustments } = pasted(starter, 'name,x,y,r\nP,1,0.9,0.2')
    expect(experiment.balls[2].position).toEqual([1.48, 0.9])
    expect(adjustments).toEqual(['Moved it by (0.48, 0) m, to a free place in the arena.'])
  })
})
