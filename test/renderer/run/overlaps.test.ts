import { expect, test } from 'vitest'
import { deleteObjects, only } from '../../../src/experiment/edits/objects'
import { describeObstruction } from '../../../src/experiment/edits/room/obstruction'
import { setPhysics } from '../../../src/experiment/edits/settings'
import { sample } from '../../experiment/edits/sample'
import { openWorkspace, workspace } from '../workspaces'

const told = () => describeObstruction(workspace.overlaps.state, workspace.document.experiment)
const row = (...places) => places.map((x) => [x, 1, 0.2])

test('what keeps a set-up from running follows each edit, and its undoing', () => {
  openWorkspace(sample(row(1, 1.1, 3, 5), { pegs: [{ position: [3, 1], radius: 0.1 }] }))
  expect(told()).toBe('A, B and C overlap other objects, and D is not within the walls')
  workspace.document.edit('delete', (e) => deleteObjects(e, only({ list: 'balls', index: 0 })))
  expect(told()).toBe('C overlaps peg 1, and D is not within the walls')
  workspace.document.edit('change solver', (e) => setPhysics(e, { solver: 'stepped' }))
  expect(workspace.overlaps.isObstructed).toBe(false)
  workspace.document.undo()
  expect(workspace.overlaps.isObstructed).toBe(true)
})

test('the window leaves the search of a crowd to a worker', () => {
  openWorkspace(sample(Array(20_001).fill([2, 1, 0.001])))
  expect(workspace.overlaps.isObstructed).toBe(false)
})
