import { expect, test } from 'vitest'
import { MAX_BALLS } from '../../src/experiment/limits'
import { freeNames } from '../../src/experiment/names'
import { readExperiment } from '../../src/experiment/readExperiment'

test('no new ball has a name that pandas, R or a spreadsheet takes for a value, and the others keep their places', () => {
  const free = freeNames([])
  const names = Array.from({ length: MAX_BALLS }, () => free.next().value)
  expect(names.filter((name) => /^(NA|NAN|NULL|INF|TRUE|FALSE|WAHR|VRAI)$/.test(name))).toEqual([])
  expect(names.slice(363, 366)).toEqual(['MZ', 'NA_', 'NB'])
  expect(new Set(names).size).toBe(MAX_BALLS)
})

test('the unnamed balls of a version 1 file have the names that the format gives them', () => {
  const balls = Array.from({ length: 366 }, (_, i) => ({ position: [i, 1], radius: 0.1 }))
  const file = JSON.stringify({ format: 'carom', version: 1, arena: { width: 400, height: 2 }, balls })
  expect(readExperiment(file).balls.slice(363)).toMatchObject([
    { name: 'MZ' },
    { name: 'NA' },
    { name: 'NB' }
  ])
})
