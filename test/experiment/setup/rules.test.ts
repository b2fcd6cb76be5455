import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { addCircle } from '../../../src/experiment/edits/fixed'
import { joinBalls } from '../../../src/experiment/edits/joined'
import { everything } from '../../../src/experiment/edits/objects'
import { excerpt, paste } from '../../../src/experiment/edits/paste'
import { admitted } from '../../../src/experiment/edits/refusal'
import { setPhysics, setSetting } from '../../../src/experiment/edits/settings'
import { setSituation } from '../../../src/experiment/edits/situation'
import { setTrack } from '../../../src/experiment/edits/track'
import { setValue } from '../../../src/experiment/edits/values'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { frictionNote } from '../../../src/experiment/setup/friction'
import { PHYSICS } from '../../../src/experiment/setup/physics'
import { starter } from '../../../src/experiment/starter'
import { ballTableRows } from '../../../src/experiment/tables/ballTable'
import { csvLines } from '../../../src/experiment/tables/csv'
import { toScene } from '../../../src/experiment/toScene'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { changed } from '../lab/kept'

const SPIN = { 'physics.spin': true }
const ROLLING = { ...SPIN, table: {} }
const STEPPED = { 'physics.solver': 'stepped' }
const TRACK = { 'physics.track': true, 'balls.*.position.y': 1 }

test.each([
  [{ 'balls.A.spin': 0 }, /^Ball "A": spin cannot be honoured.*physics\.spin/],
  [{ 'balls.B.inertia': 1 }, /^Ball "B": inertia cannot be honoured.*physics\.spin/],
  [{ ...SPIN, 'balls.A.roll': [0, 1] }, /^Ball "A": roll cannot be honoured.*table/],
  [{ ...ROLLING, ...TRACK, 'balls.A.roll': [1, 0] }, /On a track its x part must be 0/],
  [{ table: {}, 'physics.gravity.x': 1 }, /^table cannot be honoured.*physics\.gravity/],
  [{ ...ROLLING, 'physics.stick': true }, /cannot be held together/],
  [{ ...ROLLING, joined: [['A', 'B']] }, /cannot be held together/],
  [{ 'physics.grip': 0.5 }, /^physics\.grip cannot be honoured.*friction/],
  [{ ...STEPPED, 'balls.B.friction': 0.1 }, /^Ball "B": friction cannot be honoured.*physics\.solver/],
  [{ ...STEPPED, ...SPIN }, /frame by frame, there is no spin/],
  [{ ...STEPPED, table: {} }, /frame by frame, there is no table/],
  [{ ...STEPPED, pockets: [{ position: [0, 0], radius: 1 }] }, /frame by frame, there are no pockets/],
  [{ ...SPIN, 'physics.inertia': 0 }, /physics\.inertia is 0\. It must be a positive number/]
])('a file with %j is refused', (values, message) => {
  expect(() => changed(values)).toThrow(message)
})

const asOutcome = (made) => ('adjustments' in made ? made : { experiment: made, adjustments: [] })
const setting = (path, value) => [
  (e) => setSetting(e, path, value),
  (e) => path.split('.').reduce((at, key) => at[key], e) === value
]
const ofBall = (key, value, has) => [
  (e) => setValue(e, { list: 'balls', indices: [0], key, value }),
  ({ balls: [ball] }) => has(ball)
]

/** Each choice, and whether an experiment has it. */
const CHOICES = [
  setting('physics.friction', 0.3),
  setting('physics.friction', 0),
  setting('physics.spin', true),
  setting('physics.spin', false),
  [(e) => joinBalls(e, [0, 1]), (e) => e.joined.length === 1],
  [(e) => setPhysics(e, { solver: 'stepped' }), (e) => e.physics.solver === 'stepped'],
  [(e) => setSituation(e, 'rough'), (e) => e.table.friction === 0.2],
  [(e) => setSituation(e, 'side'), (e) => e.physics.gravity[1] === -9.81],
  [(e) => setSituation(e, 'air'), (e) => !e.table],
  [(e) => addCircle(e, 'pockets', [0, 0], 0.1), (e) => e.pockets.length > 0],
  [(e) => setTrack(e, true), (e) => e.physics.track],
  [
    (e) => (e.physics.friction > 0 ? setSetting(e, 'physics.grip', 1) : e),
    (e) => e.physics.grip > 0 === e.physics.friction > 0 || e.balls[0].friction > 0
  ],
  ofBall('spin', 3, ({ spin }) => spin === 3),
  ofBall('rolly', 2, ({ roll }) => roll[1] === 2),
  ofBall('inertia', 1, ({ inertia }) => inertia === 1),
  ofBall('friction', 0.5, ({ friction }) => friction === 0.5)
]

test('in the window, whatever is chosen last holds, and the experiment reopens', () => {
  const property = fc.property(fc.array(fc.constantFrom(...CHOICES), { minLength: 10 }), (choices) => {
    let experiment = starter
    for (const [choose, holds] of choices) {
      const outcome = admitted(asOutcome(choose(experiment)), experiment)
      expect(outcome.refusal).toBeUndefined()
      experiment = outcome.experiment
      expect(holds(experiment)).toBe(true)
    }
    expect(toScene(readExperiment(writeExperiment(experiment)))).toEqual(toScene(experiment))
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test('all that gives way is told', () => {
  const before = changed({ ...ROLLING, 'balls.A.roll': [0, 5] })
  expect(admitted(setSituation(before, 'side'), before).adjustments).toEqual([
    'The restitution with walls is 0.2, so that balls settle on floors and ramps.',
    'No ball starts with any roll now: balls roll only on a table.'
  ])
})

test('spin, roll, shape and friction come along in a copy and in a table', () => {
  const own = { spin: -3, roll: [1, 2], inertia: 0.5, friction: 0.25 }
  const source = changed({
    ...ROLLING,
    'balls.A': { name: 'A', position: [1, 1], radius: 0.1, mass: 2, ...own }
  })
  const copied = readExperiment(writeExperiment(excerpt(source, everything(source))))
  const { experiment } = admitted(paste(starter, copied), starter)
  expect([findFault(experiment), experiment.physics.spin]).toEqual([undefined, true])
  expect(experiment.balls[2]).toMatchObject(own)
  expect(readBallTable(csvLines([...ballTableRows(source)])).experiment.balls).toEqual(source.balls)
})

test('a table’s spin can be in rpm', () => {
  const { experiment, remarks } = readBallTable('x,y,r,spin (rpm)\n1,1,0.1,60')
  expect(experiment.balls[0].spin).toBeCloseTo(2 * Math.PI, 12)
  expect(remarks.join()).toContain('Balls can now spin')
})

test.each([
  [{ 'balls.A.friction': 0.5 }, /both surfaces need some/],
  [{ 'balls.A.friction': 0.5, 'physics.wallFriction': 0.2 }, /has more than 0.2/],
  [{ 'balls.A.friction': 0.5, 'physics.wallFriction': 1, 'arena.boundary': 'open' }, /both surfaces/],
  [{ 'balls.A.friction': 0.5, 'balls.B.friction': 0.5 }, /^false$/]
])('with %j, the note on a ball’s friction is %s', (values, note) => {
  const setup = changed(values)
  expect(String(frictionNote(setup.balls[0], setup))).toMatch(note)
})

test.each([
  ['friction', { 'physics.friction': 0.3 }, false],
  ['friction', { 'physics.friction': 0.3, 'balls.A.friction': 0.1 }, true],
  ['friction', { 'physics.friction': 0.3, 'balls.B': null }, true],
  ['wallFriction', { 'physics.wallFriction': 0.3 }, false],
  ['wallFriction', { 'physics.wallFriction': 0.3, 'arena.boundary': 'open' }, true],
  ['wallFriction', { 'physics.wallFriction': 0.3, 'balls.*.friction': 0 }, true]
])('physics.%s, with %j, is said to have no effect: %s', (key, values, isSaid) => {
  const setup = changed(values)
  expect(Boolean(PHYSICS[key].note(setup.physics, setup))).toBe(isSaid)
})
