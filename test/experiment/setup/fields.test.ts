// These go through the tables, so a new field or kind is held to them as soon as it is described.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { differences } from '../../../src/experiment/lab/differences'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { isSameTrial, sameRun } from '../../../src/experiment/setup/alike'
import { columnsOf } from '../../../src/experiment/setup/columns'
import { KINDS } from '../../../src/experiment/setup/kinds'
import { defaultsOf, RULE_KEYS, SECTIONS } from '../../../src/experiment/setup/settings'
import { writeExperiment } from '../../../src/experiment/writeExperiment'

const exact = readExperiment(readFileSync('test/fixtures/version1/everything.carom', 'utf8'))
// No file could have all this at once, but here every field has an effect.
const full = {
  ...exact,
  physics: { ...exact.physics, solver: 'stepped', stick: false, friction: 0.1, spin: true },
  table: defaultsOf('table'),
  arena: { ...exact.arena, temperature: 1 },
  averages: {},
  walls: exact.walls.with(0, { ...exact.walls[0], mass: 1, motion: { amplitude: [0, 1] } }),
  regions: [{ id: 'R', from: [0, 0], to: [1, 1], piston: 'none' }],
  pockets: [{ id: 'P', position: [0, 0], radius: 0.1 }]
}

function otherValue({ type, choices }, value) {
  if (type === 'flag') return !value
  if (type === 'choice') return Object.keys(choices).find((choice) => choice !== value)
  return { text: 'Other', colour: '#123456' }[type] ?? (value === 0.25 ? 0.5 : 0.25)
}

const edited = (owner, { field, read, write }) => ({
  ...owner,
  ...write(owner, otherValue(field, read(owner, full.physics)))
})

const CHANGES = [
  ...RULE_KEYS.flatMap((key) =>
    columnsOf(SECTIONS[key].fields).map((column) => [
      `${key}.${column.path}`,
      column,
      key,
      edited(full[key], column)
    ])
  ),
  ...Object.entries(KINDS)
    .filter(([list]) => full[list].length > 0)
    .flatMap(([list, { fields }]) =>
      columnsOf(fields).map((column) => [
        `${list}.1.${column.path}`,
        column,
        list,
        full[list].with(0, edited(full[list][0], column))
      ])
    )
]

test.each(CHANGES)(
  '%s is saved, and makes a new run and a new trial unless it is a look',
  (_, { field }, key, part) => {
    const other = { ...full, [key]: part }
    const isLook = field.role === 'look'
    expect(writeExperiment(other)).not.toBe(writeExperiment(full))
    expect([sameRun(full, other), isSameTrial(full, other)]).toEqual([isLook, isLook])
    if (!isLook) expect(differences([full, other])).not.toEqual([])
  }
)
