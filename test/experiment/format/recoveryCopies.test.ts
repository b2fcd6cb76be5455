import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renameBall } from '../../../src/experiment/edits/balls'
import { unseal } from '../../../src/experiment/lab/sealed'
import { partText, Split } from '../../../src/experiment/parts'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { recoveredExperiment, workOf } from '../../../src/experiment/recoveredExperiment'
import { withoutIds } from '../withoutIds'

const opened = readExperiment(readFileSync('test/fixtures/version1/everything.carom', 'utf8'))

function recovered(work) {
  const { outline, newParts } = new Split(work)
  return recoveredExperiment(
    outline.text,
    Object.fromEntries([...newParts].map(([id, part]) => [id, partText(part)]))
  )
}

test('a copy gives the same document, ids and all', () => {
  const { experiment } = renameBall(opened, 1, 'Red')
  expect(recovered(workOf(experiment))).toStrictEqual(experiment)
})

test('a copy made by release 1.0, whose objects had no ids, opens whole with its trials', () => {
  const { setup, collisions } = withoutIds(unseal(opened.runs[0].record))
  const trial = {
    ...{ name: 'Trial', wasKept: false, collisions, reach: { played: { duration: 1 } } },
    setup: { ...setup, physics: { ...setup.physics, density: 7 } }
  }
  const experiment = recovered({ experiment: withoutIds(opened), trials: [trial] })
  expect({ ...experiment, runs: experiment.runs.slice(0, -1) }).toStrictEqual(opened)
  expect(unseal(experiment.runs.at(-1).record)).toMatchObject({
    setup: { physics: { density: 7 }, balls: [{ id: 'A' }, { id: 'B' }] },
    collisions
  })
})
