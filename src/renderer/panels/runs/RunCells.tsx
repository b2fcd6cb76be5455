import { BookmarkCheck, BookmarkPlus, Ellipsis, Info } from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import { isBetweenBalls, type KeptCollision, type LabRun } from '../../../experiment/lab/records'
import { isKept } from '../../../experiment/lab/runs'
import { unseal } from '../../../experiment/lab/sealed'
import { partiesOf } from '../../../experiment/lab/sheet'
import { describeLimits } from '../../../experiment/lab/tables'
import type { Command } from '../../commands/command'
import { hasMoreToKeep, keep, keeping } from '../../lab/keeping'
import { lookOfRun } from '../../lab/overlays'
import { chooseCollision, overlay, remove, removeUnkept, rename, restore } from '../../lab/sheetEdits'
import { currentExperiment } from '../../state/document'
import { showNotice } from '../../state/notices'
import { Button } from '../../ui/Button'
import { DraftField } from '../../ui/DraftField'
import { Menu } from '../../ui/Menu'
import { themeStore } from '../../ui/theme'
import { useExperiment } from '../../ui/useExperiment'

/** One button keeps a trial, and from then on switches its lines on the plots. */
export function RunName({ run }: { run: LabRun }) {
  const { name, plotted, record } = run
  const index = useExperiment(({ runs }) => runs.filter(isKept).indexOf(run))
  const isBusy = useStore(keeping.store, ({ share }) => share !== undefined)
  useStore(themeStore)
  return (
    <div>
      <Button
        iconOnly
        {...(isKept(run)
          ? {
              label: `Overlay ${name} on the plots`,
              icon: BookmarkCheck,
              pressed: plotted,
              style: plotted && index >= 0 ? { color: lookOfRun(index).color } : undefined,
              onPress: () => overlay(run, !plotted)
            }
          : {
              label: `Keep ${name}`,
              tooltip: `Keep the curves of ${name}, to lay over the plots`,
              icon: BookmarkPlus,
              isPending: isBusy,
              onPress: () => void keep(unseal(record).setup)
            })}
      />
      <DraftField label={`Name of ${name}`} hideLabel text={name} onCommit={(typed) => rename(run, typed)} />
    </div>
  )
}

export function CollisionChooser({ run, read }: { run: LabRun; read: KeptCollision | undefined }) {
  // A run can list a thousand, so they are put in the page only when they are wanted.
  const [isWanted, setWanted] = useState(false)
  const { collisions } = unseal(run.record)
  const usual = collisions.find(isBetweenBalls)?.number ?? 0
  return (
    <select
      aria-label={`Collision of ${run.name}`}
      value={read?.number ?? 0}
      onFocus={() => setWanted(true)}
      onPointerEnter={() => setWanted(true)}
      onChange={({ target }) =>
        chooseCollision(run, Number(target.value) === usual ? undefined : Number(target.value))
      }
    >
      {usual === 0 && <option value={0}>None between balls</option>}
      {(isWanted ? collisions : read ? [read] : []).map((collision) => (
        <option key={collision.number} value={collision.number}>
          {collision.number}: {partiesOf(collision)}
        </option>
      ))}
    </select>
  )
}

export function RunActions({ run }: { run: LabRun }) {
  const { name } = run
  const record = unseal(run.record)
  const limits = describeLimits(record)
  const commands: Command[] = [
    { id: 'restore', label: 'Restore as the set-up', run: () => restore(record.setup) },
    {
      id: 'keep',
      label: isKept(run) ? 'Keep as far as it has been played' : 'Keep its curves',
      enabled: () => hasMoreToKeep(record.setup) && !keeping.isUnderWay,
      run: () => keep(record.setup)
    },
    { id: 'delete', label: 'Delete', run: () => remove(run) },
    {
      id: 'clear',
      label: 'Clear all that are not kept',
      enabled: () => !currentExperiment().runs.every(isKept),
      run: removeUnkept
    }
  ]
  return (
    <div>
      {limits && (
        <Button
          label={`What ${name} leaves out`}
          tooltip={limits}
          icon={Info}
          iconOnly
          onPress={() => showNotice(limits)}
        />
      )}
      <Menu label={name} sections={[commands]}>
        <Button label={`Restore or delete ${name}`} icon={Ellipsis} iconOnly />
      </Menu>
    </div>
  )
}
