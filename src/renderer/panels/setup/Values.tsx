import { useMemo } from 'react'
import type { Experiment } from '../../../experiment/experiment'
import type { Cell, Column } from '../../../experiment/setup/columns'
import type { KindKey } from '../../../experiment/setup/kinds'
import { decimalsFor } from '../../numbers/formatNumber'
import { ballColor } from '../../state/colors'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { Control, MIXED, sharedValue } from './Control'
import { typeValue } from './typeValue'

/** Some objects of one list. */
export interface Picked<Key extends KindKey = KindKey> {
  readonly experiment: Experiment
  readonly list: Key
  readonly indices: readonly number[]
}

/** The columns that all these objects have: a stiffness is for a spring alone. */
export const suited = ({ experiment, list, indices }: Picked, columns: readonly Column[]) =>
  columns.filter(
    ({ field }) => !field?.isFor || indices.every((i) => field.isFor!(experiment[list][i] as never))
  )

/** A control for each of these columns that suits the objects. What is typed goes to all of them. */
export function Values({ columns, ...picked }: Picked & { columns: readonly Column[] }) {
  const values = suited(picked, columns).map((column) => (
    <Value key={column.key} column={column} {...picked} />
  ))
  return values.length > 0 && <div className="setup-pair">{values}</div>
}

function Value({ experiment, list, indices, column }: Picked & { column: Column }) {
  const workspace = useWorkspace()
  const arrowTime = useStore(workspace.view, (view) => view.arrowTime)
  const { ink } = useStore(workspace.app.theme)
  const { key, unit = '', field, read } = column
  const value = useMemo(() => {
    const { balls, physics } = experiment
    const shared = (among: readonly number[]) => sharedValue(among, (i) => read(experiment[list][i], physics))
    if (field) return shared(indices)
    // Speed and direction are slow to work out, and one ball tells them where all have one velocity.
    const areAlike = [0, 1].every((axis) => sharedValue(indices, (i) => balls[i].velocity[axis]) !== MIXED)
    return shared(areAlike ? [indices[0]] : indices)
  }, [experiment, list, indices, field, read])

  const sole = indices.length === 1 && experiment[list][indices[0]]
  const note = useMemo(() => sole && field?.note?.(sole as never, experiment), [sole, field, experiment])

  const commit = (value: Cell, series?: string) =>
    typeValue(workspace, experiment, { list, indices, key, value }, series)
  const span = { m: experiment.arena.width, 'm/s': experiment.arena.width / arrowTime / 8 }[unit]
  const picker =
    field?.type === 'colour'
      ? {
          value: ink(ballColor(experiment, indices[0])),
          pick: (value: string) =>
            workspace.turns.inOrder(() => commit(value, `colour ${indices[0]}`), 'colour')
        }
      : undefined
  return (
    <Control {...{ column, value, picker, note }} decimals={span && decimalsFor(span)} onCommit={commit} />
  )
}
