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
import { selectNext, takeNextGrip } from '../../../src/renderer/tools/keys'
import { pointerDown, pointerMove } from '../../../src/renderer/tools/pointing'
import { runTo, worstOverlap } from '../../experiment/edits/sample'
import { at, drag, open, press, steps } from './hands'
import { workspace } from '../workspaces'
import { asSaved } from '../../experiment/withoutIds'

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((n) => n / 1000)
const point = fc.tuple(between(-0.5, 4.5), between(-0.5, 2.5))
const points = fc.array(point, { minLength: 1, maxLength: 3 })
const count = () => countOf(everything(workspace.document.experiment))
/** The indices of some balls, while the experiment has that many. */
const withBalls = (least, act) => workspace.document.experiment.balls.length >= least && act(0, least - 1)

/** Each action, with what it is given. */
const ACTIONS = {
  place: [
    [fc.constantFrom('balls', 'walls', 'pegs'), points, fc.boolean()],
    (tool, path, shift) => (workspace.tools.choose(tool), drag(path, shift))
  ],
  drag: [[points, fc.boolean()], (path, shift) => (workspace.tools.choose('select'), drag(path, shift))],
  dragBall: [
    [points],
    (path) =>
      withBalls(
        1,
        (i) => (
          workspace.tools.choose('select'),
          drag([workspace.document.experiment.balls[i].position, ...path])
        )
      )
  ],
  abandon: [
    [point, point],
    (from, to) => (
      pointerDown(workspace, at(from)),
      pointerMove(workspace, at(to)),
      workspace.tools.cancelPress()
    )
  ],
  selectNext: [[], () => count() > 0 && selectNext(workspace, 1)],
  selectAll: [[], () => workspace.selection.replace(everything(workspace.document.experiment))],
  nextHandle: [[], () => soleObject(workspace.selection.state) && takeNextGrip(workspace)],
  nudge: [
    [fc.constantFrom('Left', 'Shift+Up', 'Shift+Right Shift+Right', 'Alt+Down')],
    (keys) => (workspace.tools.choose('select'), press(keys))
  ],
  delete: [[], () => workspace.document.edit('delete', (e) => deleteObjects(e, workspace.selection.state))],
  duplicate: [
    [],
    () =>
      count() < 50 &&
      countOf(workspace.selection.state) > 0 &&
      workspace.edits.commitJob(
        'duplicate',
        'duplicate',
        excerpt(workspace.document.experiment, workspace.selection.state)
      )
  ],
  fill: [
    [fc.constantFrom(...PATTERNS), between(0.02, 0.3)],
    (pattern, radius) =>
      workspace.edits.commitJob('fill', 'fillRegion', {
        region: arenaRegion(workspace.document.experiment.arena),
        request: { pattern, radius, count: 6 }
      })
  ],
  resizeArena: [
    [fc.constantFrom('width', 'height'), between(0.3, 6)],
    (side, size) => workspace.edits.commitJob('resize', 'resizeArena', { [side]: size })
  ],
  boundary: [
    [fc.constantFrom('walls', 'open', 'periodic')],
    (boundary) => workspace.edits.commitJob('boundary', 'setBoundary', boundary)
  ],
  track: [[fc.boolean()], (track) => workspace.edits.commitJob('track', 'setTrack', track)],
  gravity: [
    [point],
    (gravity) =>
      gravity.forEach((value, axis) => workspace.edits.commitJob('gravity', 'setGravity', { axis, value }))
  ],
  physics: [
    [fc.boolean(), between(0, 1)],
    (stick, restitution) => workspace.document.commit('physics', (e) => setPhysics(e, { stick, restitution }))
  ],
  radius: [
    [between(0.01, 1.2)],
    (radius) =>
      withBalls(1, (i) => workspace.document.commit('radius', (e) => setRadii(e, { indices: [i], radius })))
  ],
  rename: [
    [fc.constantFrom('B', 'Cue', '', '=1+1')],
    (name) => withBalls(1, (i) => workspace.document.commit('rename', (e) => renameBall(e, i, name)))
  ],
  explode: [[], () => withBalls(2, (a, b) => workspace.document.commit('explode', (e) => addBurst(e, a, b)))],
  reverse: [[], () => workspace.document.edit('reverse', reverseVelocities)],
  startFromHere: [
    [between(0, 2)],
    (time) =>
      workspace.edits.commitJob(
        'start from here',
        'startFromHere',
        runTo(workspace.document.experiment, time, { budget: 20_000 })
      )
  ],
  undo: [[], () => workspace.document.undo()],
  redo: [[], () => workspace.document.redo()]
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
          const experiment = workspace.document.experiment
          expect(asSaved(readExperiment(writeExperiment(experiment)))).toEqual(asSaved(experiment))
          expect(worstOverlap(experiment)).toBeLessThan(1.001e-9)
        }
        while (steps().length > 0) workspace.document.undo()
        expect(workspace.document.experiment).toBe(starter)
      }),
      { seed: 1, numRuns: 200 }
    )
  }
)
