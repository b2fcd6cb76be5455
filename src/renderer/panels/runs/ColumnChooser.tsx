import { Columns3 } from 'lucide-react'
import { useState } from 'react'
import { DialogTrigger } from 'react-aria-components'
import { isOfAGas } from '../../../experiment/lab/gasColumns'
import { axesOf, type Quantity } from '../../../experiment/quantities/quantity'
import { BALL_MEASURES, COLLISION_MEASURES } from '../../../experiment/quantities/collision'
import { REGION_MEASURES } from '../../../experiment/quantities/region'
import { SWING_MEASURES } from '../../../experiment/quantities/swing'
import type { RunRecord, SheetChoices } from '../../../experiment/lab/records'
import { chosenColumns, isOnTrack } from '../../../experiment/lab/sheet'
import { chooseForSheet } from '../../lab/sheetEdits'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { PopoverDialog } from '../../ui/Popover'
import { isFound } from '../../ui/SearchSelect'
import { SearchField } from '../../ui/TextField'
import { useWorkspace } from '../../ui/useWorkspace'
import './ColumnChooser.css'

type Group = readonly [heading: string, Record<string, Omit<Quantity<never>, 'of'>>]

const GAS: Group = ['The gas, on average', REGION_MEASURES]

const GROUPS: Group[] = [
  ['Each ball', { ...BALL_MEASURES, ...SWING_MEASURES }],
  ['The collision', COLLISION_MEASURES]
]

interface Props {
  choices: SheetChoices
  trials: readonly RunRecord[]
  isDisabled: boolean
}

export function ColumnChooser({ choices, trials, isDisabled }: Props) {
  const track = isOnTrack(trials)
  const workspace = useWorkspace()
  const [search, setSearch] = useState('')
  const chosen = chosenColumns(choices, trials)
  function choose(key: string, on: boolean) {
    const columns = on ? [...chosen, key] : chosen.filter((other) => other !== key)
    chooseForSheet(workspace, 'choose columns', { columns })
  }
  return (
    <DialogTrigger onOpenChange={() => setSearch('')}>
      <Button label="Columns" icon={Columns3} isDisabled={isDisabled} />
      <PopoverDialog className="column-chooser" label="Columns">
        <SearchField value={search} onChange={setSearch} />
        {[...(trials.some(isOfAGas) ? [GAS] : []), ...GROUPS].map(([heading, measures]) => (
          <fieldset className="stack" key={heading}>
            <legend>{heading}</legend>
            {Object.entries(measures)
              .filter(([, { label, shape }]) => axesOf(shape, track).length > 0 && isFound(label, search))
              .filter(([key, { idle }]) => chosen.includes(key) || trials.some(({ setup }) => !idle?.(setup)))
              .map(([key, { label }]) => (
                <Checkbox
                  key={key}
                  label={label}
                  checked={chosen.includes(key)}
                  onChange={(on) => choose(key, on)}
                />
              ))}
          </fieldset>
        ))}
      </PopoverDialog>
    </DialogTrigger>
  )
}
