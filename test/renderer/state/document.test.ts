import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { findFault } from '../../../src/experiment/check'
import { resizeArena, setBoundary, setGravity } from '../../../src/experiment/edits/arena'
import { addBall, renameBall, setRadii, setVelocity } from '../../../src/experiment/edits/balls'
import { addBurst } from '../../../src/experiment/edits/bursts'
import { moveObjects } from '../../../src/experiment/edits/move'
import { deleteObjects, everything, only } from '../../../src/experiment/edits/objects'
import { setTrack } from '../../../src/experiment/edits/track'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { starter } from '../../../src/experiment/starter'
import { writeExperiment } from '../../../src/experiment/writeExperiment'
import { sample, worstOverlap } from '../../experiment/edits/sample'
import { openWorkspace, workspace } from '../workspaces'
import { asSaved } from '../../experiment/withoutIds'

const titled = (title) => (experiment) => ({ ...experiment, title })

beforeEach(() => void openWorkspace(starter))

test('undoing back to the saved state is no longer edited', () => {
  workspace.document.edit('retitle', titled('One'))
  workspace.document.markSaved(workspace.document.experiment, 'one.carom')
  workspace.document.edit('retitle', titled('Two'))
  const edited = [workspace.document.isEdited]
  for (const step of ['undo', 'undo', 'redo']) {
    workspace.document[step]()
    edited.push(workspace.document.isEdited)
  }
  expect(edited).toEqual([true, false, true, false])
})

test('a series of keystrokes is one step, and a new edit drops what could be redone', () => {
  for (const title of ['O', 'On', 'One'])
    workspace.document.edit('retitle', titled(title), { series: 'title' })
  workspace.document.undo()
  expect(workspace.document.experiment).toBe(starter)
  workspace.document.edit('retitle', titled('Two'), { series: 'title' })
  workspace.document.redo()
  expect(workspace.document.experiment.title).toBe('Two')
})

test('an edit past a limit is refused, and changes nothing', () => {
  expect(workspace.document.commit('aim', (e) => setVelocity(e, 0, [1e200, 0]))).toContain(
    'speed is past the range'
  )
  expect(workspace.document.experiment).toBe(starter)
})

test('any sequence of edits leaves a set-up that runs and reopens, and undoing them restores the first', () => {
  const within = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100)
  const values = fc.record({
    point: fc.tuple(within(-1, 5), within(-1, 3)),
    size: within(0.05, 0.9),
    pick: fc.nat(99),
    boundary: fc.constantFrom('walls', 'open', 'periodic')
  })
  const onObject = (list, change) => (e, v) =>
    e[list].length > 0 ? change(e, { list, index: v.pick % e[list].length }, v) : e
  const edits = {
    add: (e, { point, size }) => addBall(e, point, size),
    aim: onObject('balls', (e, { index }, { point }) => setVelocity(e, index, point)),
    move: onObject('balls', (e, held, { point }) => moveObjects(e, only(held), held, point)),
    moveAll: onObject('balls', (e, held, { point }) => moveObjects(e, everything(e), held, point)),
    moveWall: onObject('walls', (e, held, { point }) => moveObjects(e, only(held), held, point)),
    movePeg: onObject('pegs', (e, held, { point }) => moveObjects(e, only(held), held, point)),
    resize: onObject('balls', (e, { index }, { size }) =>
      setRadii(e, { indices: [index], radius: size / 2 })
    ),
    rename: onObject('balls', (e, { index }, { pick }) => renameBall(e, index, 'ABCXYZ'[pick % 6])),
    delete: onObject('balls', (e, held) => deleteObjects(e, only(held))),
    explode: onObject('balls', (e, { index }) => (index > 0 ? addBurst(e, 0, index) : e)),
    track: (e) => setTrack(e, !e.physics.track),
    boundary: (e, { boundary }) => setBoundary(e, boundary),
    gravity: (e, { point }) => setGravity(e, point),
    arena: (e, { size, pick }) => resizeArena(e, { [pick % 2 ? 'width' : 'height']: 8 * size })
  }
  const first = sample(
    [
      [1, 1, 0.2],
      [1.4, 1, 0.2],
      [3, 1.5, 0.3]
    ],
    {
      walls: [{ from: [0.5, 0.6], to: [2, 0.3] }],
      pegs: [{ position: [3, 0.5], radius: 0.1 }],
      joined: [['A', 'B']]
    }
  )

  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), values), { minLength: 15, maxLength: 30 }),
      (steps) => {
        openWorkspace(first)
        for (const [name, values] of steps) {
          const outcome = edits[name](workspace.document.experiment, values) ?? { refusal: 'No room.' }
          if (outcome.refusal) continue
          const edited = outcome.experiment ?? outcome
          // Only a ball too large for a periodic arena is left to the check on every edit.
          if (['add', 'resize'].includes(name) && findFault(edited)?.message.includes('four times')) continue
          expect(workspace.document.commit(name, () => outcome)).toBeUndefined()
          expect(worstOverlap(edited)).toBeLessThan(1e-9)
        }
        expect(asSaved(readExperiment(writeExperiment(workspace.document.experiment)))).toEqual(
          asSaved(workspace.document.experiment)
        )
        while (workspace.document.state.past.length > 0) workspace.document.undo()
        expect(workspace.document.experiment).toBe(first)
      }
    ),
    { seed: 2, numRuns: 200, endOnFailure: true }
  )
})
