import fc from 'fast-check'
import { expect, test } from 'vitest'
import { updateObject } from '../../../src/experiment/edits/objects'
import { whyRefused } from '../../../src/experiment/edits/refusal'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { starter } from '../../../src/experiment/starter'
import { tabbedLines } from '../../../src/experiment/tables/csv'
import { Digits } from '../../../src/renderer/numbers/digits'
import { ballSheet } from '../../../src/renderer/panels/balls/ballSheet'
import { columnsOf } from '../../../src/renderer/panels/balls/columns'
import { sample } from '../../experiment/edits/sample'
import { openWorkspace, workspace } from '../workspaces'

/** A file's faults quote its keys, its brackets and its way of writing numbers. */
const FILE_WORDING = /["[\]]|\de[+-]|[a-z]\.[a-z]|It must/

/** Types into the first ball's cell of the Balls table, and gives the reason if that is refused. */
function typeInto(label, text) {
  const refusal = columnsOf(workspace.document.experiment)
    .find((column) => column.label === label)
    .write(workspace, 0, text)
  return refusal?.reason ?? refusal
}

test('a typed position may touch the walls, but not pass them', () => {
  openWorkspace(sample([[1, 1, 0.3]]))
  expect(typeInto('x', '3.7')).toBeUndefined()
  expect(typeInto('x', '3.71')).toContain('from 0.3 to 3.7 m')
  expect(workspace.document.experiment.balls[0].position).toEqual([3.7, 1])
})

test('a number of any size is taken, or refused in the window’s words with nothing changed', () => {
  const labels = fc.constantFrom('x', 'y', 'vx', 'vy', 'Speed', 'Direction', 'Radius', 'Mass')
  const exponents = fc.oneof(fc.integer({ min: -70, max: 70 }), fc.constantFrom(-300, 300))
  const entry = fc.tuple(labels, fc.constantFrom('', '-'), exponents)
  const boundaries = fc.constantFrom('walls', 'open', 'periodic')
  const property = fc.property(boundaries, fc.array(entry, { minLength: 3 }), (boundary, entries) => {
    openWorkspace(sample([[1, 1, 0.3, [1, 0]]], { arena: { boundary } }))
    for (const [label, sign, exponent] of entries) {
      const before = workspace.document.experiment
      const reason = typeInto(label, `${sign}1e${exponent}`)
      if (reason === undefined) continue
      expect(reason).not.toMatch(FILE_WORDING)
      expect(workspace.document.experiment).toBe(before)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

test.each([
  ['balls', { name: 'x'.repeat(201) }, 'at most 200 characters'],
  ['balls', { kind: 'a\tb' }, 'one line'],
  ['balls', { radius: 1e-20 }, 'too small for its distance'],
  ['walls', { to: [2, 0.5] }, 'ends must be different'],
  ['pegs', { radius: 0.6 }, 'over twice as long'],
  ['pegs', { position: [9, 1] }, 'hold all walls and pegs']
])('%s given %j are refused with “%s”', (list, fields, words) => {
  const before = sample([[1, 1, 0.2]], {
    arena: { boundary: 'periodic' },
    walls: [{ from: [2, 0.5], to: [2, 1.5] }],
    pegs: [{ position: [3, 1], radius: 0.1 }]
  })
  expect(whyRefused(updateObject(before, list, 0, fields), before)).toContain(words)
})

test.each([false, true])(
  'the Balls table, once copied, pastes as the same balls (decimal comma: %s)',
  (comma) => {
    const copied = tabbedLines([...ballSheet(new Digits(4), starter).spreadsheetRows()], comma)
    expect(readBallTable(copied).experiment.balls).toEqual(starter.balls)
  }
)
