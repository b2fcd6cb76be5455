import fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { starter } from '../../../src/experiment/starter'
import { edit, replaceExperiment } from '../../../src/renderer/state/document'
import { Entry, refusedEntry } from '../../../src/renderer/state/editing/entries'
import { dropTurns, holdTurns, inOrder, turnsTaken } from '../../../src/renderer/state/editing/turns'
import { noticeStore } from '../../../src/renderer/state/notices'

const soon = () => new Promise((resolve) => setTimeout(resolve))
const said = () => noticeStore.getState().notices.map(({ message, detail }) => `${message} ${detail}`)

afterEach(() => replaceExperiment(starter))

test('quick and slow requests take effect in the order asked, whenever they are asked', async () => {
  const requests = fc.array(fc.record({ isSlow: fc.boolean(), pauses: fc.boolean() }), { maxLength: 8 })
  const property = fc.asyncProperty(requests, async (requests) => {
    const done = []
    for (const [place, { isSlow, pauses }] of requests.entries()) {
      const finish = () => inOrder(() => done.push(place))
      void inOrder(() => (isSlow ? holdTurns(soon().then(soon), finish) : finish()))
      if (pauses) await soon()
    }
    await Promise.all([turnsTaken(), turnsTaken()])
    expect(done).toEqual([...requests.keys()])
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a drag waits as its last move, and work that fails holds nothing up', async () => {
  const done = []
  const failed = holdTurns(Promise.reject(new Error('Broke.')), () => done.push('never'))
  for (const step of ['move 1', 'move 2', 'release', 'move 3'])
    void inOrder(() => done.push(step), step.startsWith('move') ? 'drag' : undefined)
  await expect(failed).rejects.toThrow('Broke.')
  await turnsTaken()
  expect(done).toEqual(['move 2', 'release', 'move 3'])
})

/** A field that holds 1, and takes any number. */
function openField() {
  const taken = []
  const entry = new Entry({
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
  void holdTurns(soon(), () => {})
  enter('2')
  enter('1')
  expect(entry.store.getState().pending.text).toBe('1')
  await turnsTaken()
  expect([taken, entry.store.getState().pending]).toEqual([['2', '1'], undefined])

  void holdTurns(soon(), () => {})
  enter('3')
  dropTurns()
  await turnsTaken()
  expect([taken, entry.store.getState().pending]).toEqual([['2', '1'], undefined])
  close()
})

test('a late refusal stands before the next turn, and is told if its field goes', async () => {
  const { entry, enter, close } = openField()
  void holdTurns(soon(), () => {})
  enter('heavy')
  expect(await inOrder(refusedEntry)).toBe(entry)
  close()
  expect(said()).toEqual(['“heavy” was not taken for Mass. Type a number.'])
})

test('a field that goes takes what was half typed, but never to another ball', async () => {
  const first = openField()
  first.entry.type('5')
  first.close()
  expect(first.taken).toEqual(['5'])

  const second = openField()
  void holdTurns(soon(), () => {
    edit('delete', (experiment) => ({ ...experiment, balls: experiment.balls.slice(1) }))
    second.close()
  })
  second.enter('7')
  await turnsTaken()
  expect([second.taken, said()]).toEqual([[], ['“7” was not taken for Mass. The set-up changed first.']])
})
