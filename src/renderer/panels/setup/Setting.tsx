import { useMemo } from 'react'
import { setSetting, setStepping } from '../../../experiment/edits/settings'
import { SETTING_COLUMNS, type Cell } from '../../../experiment/setup/columns'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import { Control } from './Control'

/** Changes a setting, and with it whatever else must give way. */
export function changeSetting({ edits, document, app }: Workspace, path: string, value: Cell) {
  const { section, fieldKey, field, axis } = SETTING_COLUMNS[path]
  const part = { axis: axis!, value: value as number }
  if (section === 'physics' && fieldKey === 'gravity')
    return edits.commitJob('change gravity', 'setGravity', part)
  if (fieldKey === 'origin') return edits.commitJob('move arena', 'moveArena', part)
  if (fieldKey === 'width' || fieldKey === 'height')
    return edits.commitJob('resize arena', 'resizeArena', { [fieldKey]: value })
  if (fieldKey === 'response' && value === 'code') app.layout.setDock('bottom', { open: true, tab: 'code' })
  if (section === 'stepped')
    return document.commit('change solver', (e) => setStepping(e, { [fieldKey]: value }))
  const step = `change ${section === 'stop' ? section : field.label.toLowerCase()}`
  return document.commit(step, (e) => setSetting(e, path, value))
}

/** One setting, by its path: `physics.gravity.x`. */
export function Setting({ path, label }: { path: string; label?: string }) {
  const workspace = useWorkspace()
  const column = SETTING_COLUMNS[path]
  const experiment = useExperiment((experiment) => experiment)
  const owner = experiment[column.section]
  const value = column.read(owner ?? {}, experiment.physics)
  const note = useMemo(() => column.field.note?.(owner as never, experiment), [column, owner, experiment])
  return (
    <Control
      {...{ column, label, value, note }}
      onCommit={(value) => changeSetting(workspace, path, value)}
    />
  )
}
