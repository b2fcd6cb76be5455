import { describe, expect, test } from 'vitest'
import { findFault } from '../../src/experiment/check'
import { decodeFile } from '../../src/experiment/import/decodeFile'
import { nthName } from '../../src/experiment/names'
import { readExperiment } from '../../src/experiment/readExperiment'
import { starter } from '../../src/experiment/starter'
import { writeExperiment } from '../../src/experiment/writeExperiment'

const arena = { width: 10, height: 10 }
const periodic = { ...arena, boundary: 'periodic' }
const ball = (more = {}) => ({ position: [5, 5], radius: 1, ...more })
const pair = [ball({ name: 'P' }), ball({ name: 'Q' })]
const text = (keys) => JSON.stringify({ format: 'carom', version: 1, arena, ...keys })
const read = (keys) => readExperiment(text(keys))

test('default names run like spreadsheet columns, and pass over names written anywhere in the file', () => {
  expect([0, 25, 26, 27, 701, 702].map(nthName)).toEqual(['A', 'Z', 'AA', 'AB', 'ZZ', 'AAA'])
  const { balls } = read({ balls: [ball(), ball(), ball({ name: 'A' }), ball({ name: 'C' }), ball()] })
  expect(balls.map(({ name }) => name)).toEqual(['B', 'D', 'A', 'C', 'E'])
})

describe('a fault is named with what would be right', () => {
  const burst = (balls) => ({ balls: pair, bursts: [{ time: 1, balls, energy: 1 }] })
  const reflect = { physics: { solver: 'stepped' }, stepped: { response: 'reflect' } }
  test.each([
    [{ physics: { solver: 'stepped', stick: true } }, /stick is true.*exact solver/],
    [{ physics: { solver: 'stepped' }, balls: pair, joined: [['P', 'Q']] }, /joined.*exact solver/],
    [{ ...reflect, physics: { solver: 'stepped', restitution: 0.5 } }, /restitution is 0.5.*"reflect"/],
    [{ ...reflect, balls: [ball({ restitution: 0 })] }, /Ball "A": restitution is 0.*"reflect"/],
    [{ stepped: { timeStep: 0 } }, /stepped.timeStep is 0.*positive/],
    [{ stop: {} }, /stop must have either/],
    [{ stop: { time: 1, collisions: 1 } }, /stop must have either/],
    [{ stop: { collisions: 1.5 } }, /stop.collisions is 1.5.*whole/],
    [{ format: 'other' }, /not a Carom experiment/],
    [{ version: 3, novelty: true }, /A newer Carom made this file\. Its version is 3/],
    [{ version: '1' }, /version is "1"\. It must be a whole number from 1 to 2/],
    [{ arena: undefined }, /^arena is missing.*width, height/],
    [{ arena: { width: 1 } }, /^arena\.height is missing.*positive number, in m/],
    [{ arena: { ...arena, boundary: 'Walls' } }, /boundary is "Walls".*"walls", "open" or "periodic"/],
    [{ arena: { ...arena, origin: [1e20, 0] } }, /^arena\.origin.*too few digits/],
    [{ Balls: [] }, /^The file has the unknown key "Balls".*balls/],
    [{ physics: { restitition: 0.5 } }, /^physics has the unknown key "restitition".*restitution/],
    [{ physics: { restitution: 1.1 } }, /^physics\.restitution is 1\.1.*from 0 to 1/],
    [{ physics: { gravity: -9.8 } }, /^physics\.gravity is -9\.8.*\[x, y\]/],
    [{ physics: { stick: 'true' } }, /stick is "true".*without quotes/],
    [{ balls: {} }, /^balls is \{…\}.*a list/],
    [{ balls: [null] }, /^Ball 1 is null.*an object/],
    [{ balls: [ball({ name: 'Cue', mass: 0 })] }, /^Ball "Cue": mass is 0.*positive number, in kg/],
    [{ balls: [ball(), ball({ radius: '1' })] }, /^Ball 2: radius is "1"/],
    [{ balls: [{ position: [1, 1], r: 1 }] }, /^Ball 1 has the unknown key "r".*radius/],
    [{ balls: [ball({ position: [1, 2, 3] })] }, /position is \[1, 2, 3\].*two numbers/],
    [{ balls: [ball({ velocity: [1e200, 0] })] }, /velocity is \[1e\+200, 0\].*1e\+30/],
    [{ balls: [ball({ velocity: [1e-200, 0] })] }, /velocity.*zero, or at least 1e-30/],
    [{ balls: [ball({ radius: 1e-15 })] }, /position.*too few digits/],
    [{ balls: [ball({ radius: 1e30 })] }, /mass comes to .* from its area/],
    [{ balls: [ball({ color: 'red' })] }, /color is "red".*#rrggbb/],
    [{ balls: [ball({ name: 'a\nb' })] }, /^Ball 1: name.*one line/],
    [{ balls: [pair[0], pair[0]] }, /^Ball 2: name is "P", as is ball 1's/],
    [{ walls: [{ name: 'Ramp', from: [1, 1], to: [1, 1] }] }, /^Wall "Ramp" has no length/],
    [{ pegs: [ball({ radius: -1 })] }, /^Peg 1: radius is -1/],
    [{ balls: pair, joined: [['P']] }, /^Joined group 1 is \["P"\].*two or more/],
    [
      {
        balls: pair,
        joined: [
          ['P', 'Q'],
          ['Q', 'P']
        ]
      },
      /^Joined group 2 lists "Q" again/
    ],
    [{ balls: [ball(), ball()], joined: [['A', 'B']] }, /lists "A", but no ball has that as its "name"/],
    [burst(['P', 'R']), /^Burst 1: balls lists "R"/],
    [burst(['P', 'P']), /^Burst 1: balls.*two different balls/],
    [{ physics: { track: true }, balls: [ball(), ball({ position: [8, 6] })] }, /"B": position.*y must be 5/],
    [{ physics: { track: true }, balls: [ball({ velocity: [0, 1] })] }, /"A": velocity.*track/],
    [{ arena: periodic, physics: { gravity: [0, -1] } }, /gravity.*periodic/],
    [{ arena: periodic, pegs: [ball({ radius: 2.5 })] }, /^arena\.width is 10.*over 10 m/],
    [{ arena: periodic, walls: [{ from: [1, 1], to: [11, 1] }] }, /^Wall 1: to is \[11, 1\].*periodic/],
    [{ bursts: Array(10_001).fill(0) }, /^bursts has 10,001 items.*at most 10,000 bursts/],
    [{ walls: Array(20_000).fill({ from: [0, 0], to: [1, 1] }), pegs: [ball()] }, /20,001 walls and pegs/]
  ])('case %#', (keys, message) => {
    expect(() => read(keys)).toThrow(message)
  })

  test('a key that is given twice', () => {
    const saved = writeExperiment({ ...starter, notes: '{"mass": 1, "mass": 2\\' })
    expect(readExperiment(saved).balls).toEqual(starter.balls)
    expect(() => readExperiment(saved.replace('"mass": 3', '"mass": 3, "mass" : 4'))).toThrow(
      /"mass".*line 23/
    )
    expect(() => readExperiment(saved.replace(/}\s*$/, ', "balls": [] }'))).toThrow(
      /"balls" comes a second time/
    )
  })

  test('broken text', () => {
    expect(() => readExperiment(' \n')).toThrow(/empty/)
    expect(() => readExperiment('{\n"format": "carom",\n}')).toThrow(/not valid JSON.*line 3/)
    expect(() => readExperiment('null')).toThrow(/not a Carom experiment/)
    expect(() => readExperiment(text({}).replace('10', '1e999'))).toThrow(/width is Infinity/)
    const deep = '['.repeat(1e5) + ']'.repeat(1e5)
    expect(() => readExperiment(text({ title: 0 }).replace(':0', `:${deep}`))).toThrow(/title is \[\[…\]\]/)
  })
})

test('a byte-order mark and Windows line ends change nothing, and another encoding is named', () => {
  const saved = `\uFEFF${writeExperiment(starter).replaceAll('\n', '\r\n')}`
  expect(decodeFile('a.carom', Buffer.from(saved)).experiment).toEqual(starter)
  expect(() => decodeFile('a.carom', Buffer.from(saved, 'utf16le'))).toThrow(/not UTF-8/)
})

test('an edit is checked against the rules of the file, with or without its sound original', () => {
  const [a, b] = starter.balls
  for (const sound of [undefined, starter]) {
    const faultOf = (edit) => findFault({ ...starter, ...edit }, sound)?.path
    expect(faultOf({ balls: [b, a] })).toBeUndefined()
    expect(faultOf({ balls: [a, { ...b, radius: NaN }] })).toEqual(['balls', 1, 'radius'])
    expect(faultOf({ balls: [a, b, a] })).toEqual(['balls', 2, 'name'])
    expect(faultOf({ physics: { ...starter.physics, track: true } })).toEqual(['balls', 1, 'position'])
    expect(faultOf({ balls: [a], joined: [['A', 'B']] })).toEqual(['joined', 0])
  }
})
