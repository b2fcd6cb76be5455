import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinParts, partText, Split } from '../../src/experiment/parts'

const ball = (x) => ({ name: `B${x}`, position: [x, 0.1] })
const crowd = Array.from({ length: 5500 }, (_, x) => ball(x))

/** Keeps only the parts in use, as the main process does, and checks that they give the document back. */
function follower() {
  let split
  let parts = {}
  return (document) => {
    split = new Split(document, split)
    for (const [id, part] of split.newParts) parts[id] = Buffer.from(partText(part)).toString()
    parts = Object.fromEntries(split.outline.ids.map((id) => [id, parts[id]]))
    expect(JSON.stringify(joinParts(split.outline.text, parts))).toBe(JSON.stringify(document))
    return { split, joined: () => joinParts(split.outline.text, parts) }
  }
}

test('an edit writes only the parts that it touched, and a kept run is written once', () => {
  const follow = follower()
  // The odd character makes a part end in the middle of a surrogate pair.
  const runs = [{ record: { text: `x${'🎱'.repeat(300_000)}` } }]
  const newParts = (balls, more = {}) => follow({ balls, runs, ...more }).split.newParts.size
  expect(newParts(crowd)).toBe(6 + 3)
  expect(newParts(crowd, { title: 'New' })).toBe(0)
  expect(newParts(crowd.slice(1))).toBe(1)
  const moved = crowd.slice(1).with(2500, ball(-1))
  expect(newParts(moved, { trials: [{ balls: crowd.slice(1) }] })).toBe(1)
})

test('the sign of zero survives', () => {
  const document = { gravity: [-0, 0], balls: [ball(-0), ball(1e-300)] }
  expect(follower()(document).joined()).toEqual(document)
})

test('any series of splices comes back whole, in a bounded number of parts', () => {
  const splice = fc.tuple(fc.nat(6000), fc.nat(1200), fc.nat(3))
  fc.assert(
    fc.property(fc.array(splice, { maxLength: 12 }), (splices) => {
      const follow = follower()
      let balls = crowd
      for (const [start, removed, added] of splices) {
        balls = balls.toSpliced(start, removed, ...Array.from({ length: added }, () => ball(start)))
        expect(follow({ balls }).split.outline.ids.length).toBeLessThanOrEqual(balls.length / 50 + 2)
      }
    }),
    { seed: 7, numRuns: 15 }
  )
})
