import { BookmarkCheck, BookmarkPlus, Ellipsis, Info } from 'lucide-react'
import { useState } from 'react'
import { isBetweenBalls, type LabRun } from '../../../experiment/lab/records'
import { isKept } from '../../../experiment/lab/runs'
import { unseal } from '../../../experiment/lab/sealed'
import { collisionsOf, partiesOf, rowName, type SheetRow } from '../../../experiment/lab/sheet'
import { describeLimits } from '../../../experiment/lab/tables'
import type { Trial } from '../../../experiment/lab/trials'
import type { Command } from '../../commands/command'
import { lookOfRun } from '../../charts/overlays'
import { chooseCollision, overlay, remove, removeUnkept, rename, restore } from '../../lab/sheetEdits'
import { cssColor } from '../../state/colors'
import { Button } from '../../ui/Button'
import { DraftField } from '../../ui/DraftField'
import { Menu } from '../../ui/Menu'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'

/** One button keeps a trial, and from then on switches its lines on the plots. */
export function RunName({ run }: { run: LabRun }) {
  const workspace = useWorkspace()
  const { name, plotted, record } = run
  const index = useExperiment(({ runs }) => runs.filter(isKept).indexOf(run))
  const isBusy = useStore(workspace.keeping, ({ share }) => share !== undefined)
  return (
    <>
      <Button
        iconOnly
        {...(isKept(run)
          ? {
              label: `Overlay ${name} on the plots`,
              icon: BookmarkCheck,
              pressed: plotted,
              style: plotted && index >= 0 ? { color: cssColor(lookOfRun(index).color) } : undefined,
              onPress: () => overlay(workspace, run, !plotted)
            }
          : {
              label: `Keep ${name}`,
              tooltip: `Keep the curves of ${name}, to lay over the plots`,
              icon: BookmarkPlus,
              isPending: isBusy,
              onPress: () => void workspace.keeping.keep(unseal(record).setup)
            })}
      />
      <DraftField
        label={`Name of ${name}`}
        hideLabel
        text={name}
        onCommit={(typed) => rename(workspace, run, typed)}
      />
    </>
  )
}

export function CollisionChooser({ row }: { row: SheetRow }) {
  const { trial: run, collision: read } = row
  const workspace = useWorkspace()
  // A run can list a thousand, so they are put in the page only when they are wanted.
  const [isWanted, setWanted] = useState(false)
  const collisions = collisionsOf(row)
  const usual = collisions.find(isBetweenBalls)?.number ?? 0
  return (
    <select
      aria-label={`Collision of ${rowName(row)}`}
      value={read?.number ?? 0}
      onFocus={() => setWanted(true)}
      onPointerEnter={() => setWanted(true)}
      onChange={({ target }) =>
        chooseCollision(workspace, run, Number(target.value) === usual ? undefined : Number(target.value))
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

export function RunActions({ run }: { run: Trial }) {
  const workspace = useWorkspace()
  const { name, setup } = run
  const limits = describeLimits(run)
  const commands: Command[] = [
    { id: 'restore', label: 'Restore as the set-up', run: () => restore(workspace, setup) },
    {
      id: 'keep',
      label: isKept(run) ? 'Keep as far as it has been played' : 'Keep its curves',
      enabled: () => workspace.keeping.hasMoreToKeep(setup) && !workspace.keeping.isUnderWay,
      run: () => workspace.keeping.keep(setup)
    },
    { id: 'delete', label: 'Delete', run: () => remove(workspace, run) },
    {
      id: 'clear',
      label: 'Clear all that are not kept',
      enabled: () => !workspace.document.experiment.runs.every(isKept),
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
          onPress={() => workspace.notices.say(limits)}
        />
      )}
      <Menu label={name} sections={[commands]}>
        <Button label={`Restore or delete ${name}`} icon={Ellipsis} iconOnly />
      </Menu>
    </div>
  )
}
