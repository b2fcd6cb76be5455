import type { ReactNode } from 'react'
import { arenaBox, contains } from '../../../experiment/edits/bounds'
import { wouldPileUp } from '../../../experiment/edits/centre'
import { updateMany, NOTHING } from '../../../experiment/edits/objects'
import { withPart } from '../../../experiment/edits/geometry'
import type { Experiment, Peg, Wall } from '../../../experiment/experiment'
import { formatCount } from '../../../experiment/wording'
import { DraftField } from '../../ui/DraftField'
import { QuantityField } from '../../ui/QuantityField'
import { decimalsFor } from '../../numbers/formatNumber'
import { useWorkspace } from '../../ui/useWorkspace'
import { offerToGrow } from './offerToGrow'
import { OwnRestitution } from './OwnRestitution'
import { Section } from '../../ui/Section'
import { sharedValue } from './sharedValue'

interface Props {
  experiment: Experiment
  list: 'walls' | 'pegs'
  indices: readonly number[]
  aside: ReactNode
}

type Fixed = Wall & Peg

/** Each one's points: the key, and the words before "x" and "y". */
const POINTS = {
  walls: [
    ['from', 'From '],
    ['to', 'To ']
  ],
  pegs: [['position', '']]
} as const

/** The values of the selected walls, or of the selected pegs. */
export function FixedSection({ experiment, list, indices, aside }: Props) {
  const workspace = useWorkspace()
  const { arena } = experiment
  const items = indices.map((index) => experiment[list][index] as Fixed)
  const sole = items.length === 1
  const length = { unit: 'm', decimals: decimalsFor(arena.width) }
  const change = (fields: (item: Fixed) => Partial<Fixed>) => (e: Experiment) =>
    updateMany(e, list, indices, (item) => fields(item as Fixed))
  const set = (label: string, fields: Partial<Fixed>) =>
    workspace.document.commit(
      label,
      change(() => fields)
    )

  function place(key: 'from' | 'to' | 'position', axis: number, value: number) {
    if (list === 'pegs' && wouldPileUp(workspace.document.experiment, { list, indices, axis, value }))
      return workspace.edits.commitJob('move', 'centreOn', { list, indices, axis, value })
    // An earlier edit may have changed the arena while this one waited.
    const { arena } = workspace.document.experiment
    const move = change((item) => ({ [key]: withPart(item[key], axis, value) }))
    if (arena.boundary === 'open' || contains(arenaBox(arena), withPart(arena.origin, axis, value)))
      return workspace.document.commit('move', move)
    return offerToGrow(
      workspace,
      'That is outside the arena.',
      { ...NOTHING, [list]: new Set(indices) },
      move
    )
  }

  const name = `${list === 'walls' ? 'Wall' : 'Peg'} ${items[0].name ?? indices[0] + 1}`
  return (
    <Section title={sole ? name : `${formatCount(items.length)} ${list}`} aside={aside}>
      <div className="setup-pair">
        {POINTS[list].flatMap(([key, words]) =>
          [0, 1].map((axis) => (
            <QuantityField
              key={key + axis}
              label={words + 'xy'[axis]}
              value={sharedValue(items, (item) => item[key][axis])}
              {...length}
              onCommit={(value) => place(key, axis, value)}
            />
          ))
        )}
        {list === 'pegs' && (
          <QuantityField
            label="Radius"
            value={sharedValue(items, (peg) => peg.radius)}
            {...length}
            positive
            onCommit={(radius) => set('resize', { radius })}
          />
        )}
        {sole && (
          <DraftField
            label="Name"
            text={items[0].name ?? ''}
            placeholder="None"
            onCommit={(text) => set('rename', { name: text.trim() || undefined })}
          />
        )}
      </div>
      <OwnRestitution experiment={experiment} list={list} indices={indices} />
    </Section>
  )
}
