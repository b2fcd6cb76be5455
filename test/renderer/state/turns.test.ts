import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { Entry } from '../../../src/renderer/state/editing/entries'
import { openWorkspace, workspace } from '../workspaces'

const soon = () => new Promise((resolve) => setTimeout(resolve))
const said = () => workspace.notices.state.notices.map(({ message, detail }) => `${message} ${detail}`)

beforeEach(() => void openWorkspace(starter))

test('quick and slow requests take effect in the order asked, whenever they are asked', async () => {
  const requests = fc.array(fc.record({ isSlow: fc.boolean(), pauses: fc.boolean() }), { maxLength: 8 })
  const property = fc.asyncProperty(requests, async (requests) => {
    const done = []
    for (const [place, { isSlow, pauses }] of requests.entries()) {
      const finish = () => workspace.turns.inOrder(() => done.push(place))
      void workspace.turns.inOrder(() =>
        isSlow ? workspace.turns.hold(soon().then(soon), finish) : finish()
      )
      if (pauses) await soon()
    }
    await Promise.all([workspace.turns.taken(), workspace.turns.taken()])
    expect(done).toEqual([...requests.keys()])
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a drag waits as its last move, and work that fails holds nothing up', async () => {
  const done = []
  const failed = workspace.turns.hold(Promise.reject(new Error('Broke.')), () => done.push('never'))
  for (const step of ['move 1', 'move 2', 'release', 'move 3'])
    void workspace.turns.inOrder(() => done.push(step), step.startsWith('move') ? 'drag' : undefined)
  await expect(failed).rejects.toThrow('Broke.')
  await workspace.turns.taken()
  expect(done).toEqual(['move 2', 'release', 'move 3'])
})

/** A field that holds 1, and takes any number. */
function openField() {
  const taken = []
  const entry = new Entry(workspace.entries, {
    label: 'Mass',
    isUnchanged: (text) => text === '1',
    commit: (text) => (Number(text) ? void taken.push(text) : 'Type a number.'),
    input: () => null
  })
  function enter(text) {
    entry.type(text)
    entry.commit()
  }
  return { entry, enter, taken, close: entry.open() }
}

test('an entry that waits is on show, and the old value can be typed behind it', async () => {
  const { entry, enter, taken, close } = openField()
  void workspace.turns.hold(soon(), () => {})
  enter('2')
  enter('1')
  expect(entry.state.pending.text).toBe('1')
  await workspace.turns.taken()
  expect([taken, entry.state.pending]).toEqual([['2', '1'], undefined])

  void workspace.turns.hold(soon(), () => {})
  enter('3')
  workspace.turns.drop()
  await workspace.turns.taken()
  expect([taken, entry.state.pending]).toEqual([['2', '1'], undefined])
  close()
})

test('a late refusal stands before the next turn, and is told if its field goes', async () => {
  const { entry, enter, close } = openField()
  void workspace.turns.hold(soon(), () => {})
  enter('heavy')
  expect(await workspace.turns.inOrder(() => workspace.entries.refused)).toBe(entry)
  close()
  expect(said()).toEqual(['“heavy” was not taken for Mass. Type a number.'])
})

test('a field that goes takes what was half typed, but never to another ball', async () => {
  const first = openField()
  first.entry.type('5')
  first.close()
  expect(first.taken).toEqual(['5'])

  const second = openField()
  void workspace.turns.hold(soon(), () => {
    workspace.document.edit('delete', (experiment) => ({ ...experiment, balls: experiment.balls.slice(1) }))
    second.close()
  })
  second.enter('7')
  await workspace.turns.taken()
  expect([second.taken, said()]).toEqual([[], ['“7” was not taken for Mass. The set-up changed first.']])
})
