import { BookmarkCheck, BookmarkPlus, Ellipsis, Info } from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import { isBetweenBalls, type KeptCollision } from '../../../experiment/lab/records'
import { unseal } from '../../../experiment/lab/sealed'
import { partiesOf } from '../../../experiment/lab/sheet'
import { describeLimits } from '../../../experiment/lab/tables'
import type { Command } from '../../commands/command'
import { hasMoreToKeep, keep, keeping } from '../../lab/keeping'
import { lookOfRun } from '../../lab/overlays'
import { chooseCollision, overlay, remove, rename, restore } from '../../lab/sheetEdits'
import type { Entry } from '../../lab/entries'
import { showNotice } from '../../state/notices'
import { Button } from '../../ui/Button'
import { DraftField } from '../../ui/DraftField'
import { Menu } from '../../ui/Menu'
import { themeStore } from '../../ui/theme'
import { useExperiment } from '../../ui/useExperiment'

/** One button keeps a trial, and from then on switches its lines on the plots. */
export function RunName({ entry }: { entry: Entry }) {
  const { name, kept, trial } = entry
  const index = useExperiment(({ runs }) => runs.findIndex((run) => run === kept))
  const isBusy = useStore(keeping.store, ({ share }) => share !== undefined)
  useStore(themeStore)
  return (
    <div>
      <Button
        iconOnly
        {...(kept
          ? {
              label: `Overlay ${name} on the plots`,
              icon: BookmarkCheck,
              pressed: kept.plotted,
              style: kept.plotted && index >= 0 ? { color: lookOfRun(index).color } : undefined,
              onPress: () => overlay(kept, !kept.plotted)
            }
          : {
              label: `Keep ${name}`,
              icon: BookmarkPlus,
              isPending: isBusy,
              onPress: () => void keep(trial!)
            })}
      />
      <DraftField
        label={`Name of ${name}`}
        hideLabel
        text={name}
        onCommit={(typed) => rename(entry, typed)}
      />
    </div>
  )
}

export function CollisionChooser({ entry, read }: { entry: Entry; read: KeptCollision | undefined }) {
  // A run can list a thousand, so they are put in the page only when they are wanted.
  const [isWanted, setWanted] = useState(false)
  const { name, choices } = entry
  const listed = isWanted && choices.length > 0 ? choices : []
  const usual = choices.find(isBetweenBalls)?.number ?? 0
  return (
    <select
      aria-label={`Collision of ${name}`}
      value={read?.number ?? 0}
      onFocus={() => setWanted(true)}
      onPointerEnter={() => setWanted(true)}
      onChange={({ target }) =>
        chooseCollision(entry, Number(target.value) === usual ? undefined : Number(target.value))
      }
    >
      {!entry.collisions.some(isBetweenBalls) && <option value={0}>None between balls</option>}
      {[...listed, ...(read && !listed.includes(read) ? [read] : [])].map((collision) => (
        <option key={collision.number} value={collision.number} disabled={!choices.includes(collision)}>
          {collision.number}: {partiesOf(collision)}
        </option>
      ))}
    </select>
  )
}

export function RunActions({ entry }: { entry: Entry }) {
  const { name, kept, trial } = entry
  const limits = kept && describeLimits(unseal(kept.record))
  const commands: Command[] = [
    { id: 'restore', label: 'Restore as the set-up', run: () => restore(entry) },
    {
      id: 'keep',
      label: kept ? 'Keep as far as it has been played' : 'Keep in the file',
      enabled: () => trial !== undefined && hasMoreToKeep(trial) && !keeping.isUnderWay,
      run: () => keep(trial!)
    },
    { id: 'delete', label: 'Delete', run: () => remove(entry) }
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
