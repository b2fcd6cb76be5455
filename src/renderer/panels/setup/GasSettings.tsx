import { isGas } from '../../../experiment/gas/regions'
import { SETTING_COLUMNS } from '../../../experiment/setup/columns'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import { changeSetting } from './Setting'

/** The arena's sides as a heat bath, and when a gas's averages begin. Other scenes find the first under More. */
export function GasSettings({ isUnderMore = false }) {
  const workspace = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const { boundary, temperature } = experiment.arena
  const hasGas = isGas(experiment)
  if (isUnderMore === (hasGas || temperature !== undefined)) return null
  const field = (path: string, value: number | undefined, placeholder: string) => {
    const { title, unit, min, positive } = SETTING_COLUMNS[path]
    const change = (value?: number) => changeSetting(workspace, path, value)
    return (
      <QuantityField
        label={title}
        {...{ unit, min, positive, value, placeholder }}
        onCommit={change}
        onClear={change}
      />
    )
  }
  return (
    <>
      {boundary === 'walls' && field('arena.temperature', temperature, 'None')}
      {hasGas && field('averages.settle', experiment.averages?.settle, 'Automatic')}
    </>
  )
}
