import fc from 'fast-check'
import { expect, test } from 'vitest'
import { renameBall, setRadii } from '../../../src/experiment/edits/balls'
import { addBurst } from '../../../src/experiment/edits/bursts'
import { countOf, deleteObjects, everything, soleObject } from '../../../src/experiment/edits/objects'
import { excerpt } from '../../../src/experiment/edits/paste'
import { reverseVelocities } from '../../../src/experiment/edits/present'
import { setPhysics } from '../../../src/experiment/edits/settings'
import { arenaRegion } from '../../../src/experiment/generators/room'
import { PATTERNS } from '../../../src/experiment/generators/request'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { starter } from '../../../src/experiment/starter'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { tryEdit } from '../../../src/renderer/state/editing/checkedEdits'
import { currentExperiment, edit, redo, undo } from '../../../src/renderer/state/document'
import { tryLongEdit } from '../../../src/renderer/state/editing/longEdits'
import { currentSelection, select } from '../../../src/renderer/state/selection'
import { selectNext, takeNextGrip } from '../../../src/renderer/tools/keys'
import { cancelPress, pointerDown, pointerMove } from '../../../src/renderer/tools/pointing'
import { chooseTool } from '../../../src/renderer/tools/tool'
import { runTo, worstOverlap } from '../../experiment/edits/sample'
import { at, drag, open, press, steps } from './hands'

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((n) => n / 1000)
const point = fc.tuple(between(-0.5, 4.5), between(-0.5, 2.5))
const points = fc.array(point, { minLength: 1, maxLength: 3 })
const count = () => countOf(everything(currentExperiment()))
/** The indices of some balls, while the experiment has that many. */
const withBalls = (least, act) => currentExperiment().balls.length >= least && act(0, least - 1)

/** Each action, with what it is given. */
const ACTIONS = {
  place: [
    [fc.constantFrom('ball', 'wall', 'peg'), points, fc.boolean()],
    (tool, path, shift) => (chooseTool(tool), drag(path, shift))
  ],
  drag: [[points, fc.boolean()], (path, shift) => (chooseTool('select'), drag(path, shift))],
  dragBall: [
    [points],
    (path) =>
      withBalls(1, (i) => (chooseTool('select'), drag([currentExperiment().balls[i].position, ...path])))
  ],
  abandon: [[point, point], (from, to) => (pointerDown(at(from)), pointerMove(at(to)), cancelPress())],
  selectNext: [[], () => count() > 0 && selectNext(1)],
  selectAll: [[], () => select(everything(currentExperiment()))],
  nextHandle: [[], () => soleObject(currentSelection()) && takeNextGrip()],
  nudge: [
    [fc.constantFrom('Left', 'Shift+Up', 'Shift+Right Shift+Right', 'Alt+Down')],
    (keys) => (chooseTool('select'), press(keys))
  ],
  delete: [[], () => edit('delete', (e) => deleteObjects(e, currentSelection()))],
  duplicate: [
    [],
    () =>
      count() < 50 &&
      countOf(currentSelection()) > 0 &&
      tryLongEdit('duplicate', 'duplicate', excerpt(currentExperiment(), currentSelection()))
  ],
  fill: [
    [fc.constantFrom(...PATTERNS), between(0.02, 0.3)],
    (pattern, radius) =>
      tryLongEdit('fill', 'fillRegion', {
        region: arenaRegion(currentExperiment().arena),
        request: { pattern, radius, count: 6 }
      })
  ],
  resizeArena: [
    [fc.constantFrom('width', 'height'), between(0.3, 6)],
    (side, size) => tryLongEdit('resize', 'resizeArena', { [side]: size })
  ],
  boundary: [
    [fc.constantFrom('walls', 'open', 'periodic')],
    (boundary) => tryLongEdit('boundary', 'setBoundary', boundary)
  ],
  track: [[fc.boolean()], (track) => tryLongEdit('track', 'setTrack', track)],
  gravity: [
    [point],
    (gravity) => gravity.forEach((value, axis) => tryLongEdit('gravity', 'setGravity', { axis, value }))
  ],
  physics: [
    [fc.boolean(), between(0, 1)],
    (stick, restitution) => tryEdit('physics', (e) => setPhysics(e, { stick, restitution }))
  ],
  radius: [
    [between(0.01, 1.2)],
    (radius) => withBalls(1, (i) => tryEdit('radius', (e) => setRadii(e, { indices: [i], radius })))
  ],
  rename: [
    [fc.constantFrom('B', 'Cue', '', '=1+1')],
    (name) => withBalls(1, (i) => tryEdit('rename', (e) => renameBall(e, i, name)))
  ],
  explode: [[], () => withBalls(2, (a, b) => tryEdit('explode', (e) => addBurst(e, a, b)))],
  reverse: [[], () => edit('reverse', reverseVelocities)],
  startFromHere: [
    [between(0, 2)],
    (time) =>
      tryLongEdit('start from here', 'startFromHere', runTo(currentExperiment(), time, { budget: 20_000 }))
  ],
  undo: [[], undo],
  redo: [[], redo]
}

const action = fc.oneof(
  ...Object.entries(ACTIONS).map(([name, [given]]) => fc.tuple(fc.constant(name), ...given))
)

test(
  'any edits leave an experiment that runs, saves and reopens, and undoing them restores the first',
  { timeout: 120_000 },
  () => {
    fc.assert(
      fc.property(fc.array(action, { maxLength: 30, size: 'max' }), fc.boolean(), (actions, snap) => {
        open(starter, { snap })
        for (const [name, ...given] of actions) {
          ACTIONS[name][1](...given)
          const experiment = currentExperiment()
          expect(readExperiment(writeExperiment(experiment))).toEqual(experiment)
          expect(worstOverlap(experiment)).toBeLessThan(1.001e-9)
        }
        while (steps().length > 0) undo()
        expect(currentExperiment()).toBe(starter)
      }),
      { seed: 1, numRuns: 200 }
    )
  }
)
