import { useState, type ReactNode } from 'react'
import { DialogTrigger } from 'react-aria-components'
import type { Ball } from '../../../experiment/experiment'
import { Checkbox } from '../../ui/Checkbox'
import { PopoverDialog } from '../../ui/Popover'
import { PlainInput, TextField } from '../../ui/TextField'
import { useRunExperiment, useWorkspace } from '../../ui/useWorkspace'
import './BallChooser.css'

interface Props {
  chosen: readonly number[]
  onChange(ball: number, on: boolean): void
}

const MOST_LISTED = 8

/** A list of balls to tick, which drops from the button given as its child. Among many, it searches by name. */
export function BallChooser({ children, ...list }: Props & { children: ReactNode }) {
  return (
    <DialogTrigger>
      {children}
      <PopoverDialog className="stack ball-chooser" label="Balls">
        <BallList {...list} />
      </PopoverDialog>
    </DialogTrigger>
  )
}

function BallList({ chosen, onChange }: Props) {
  const { selection } = useWorkspace()
  const { balls } = useRunExperiment()
  const [search, setSearch] = useState('')
  // Fixed as the list opens, so that a row does not move when it is ticked.
  const [favoured] = useState(() => [...selection.state.balls].slice(0, MOST_LISTED).concat(chosen))
  const many = balls.length > MOST_LISTED
  const listed = matches(balls, search.trim().toLowerCase(), many ? favoured : [])
  return (
    <>
      {many && (
        <TextField label="Find a ball by name" hideLabel value={search} onChange={setSearch} autoFocus>
          <PlainInput placeholder="Find by name" />
        </TextField>
      )}
      {listed.map((ball) => (
        <Checkbox
          key={ball}
          label={balls[ball].name}
          checked={chosen.includes(ball)}
          onChange={(on) => onChange(ball, on)}
        />
      ))}
      {listed.length === 0 && <p className="hint">{many ? 'No ball has that name.' : 'Add a ball first.'}</p>}
      {many && <p className="hint">A ball selected on the canvas is listed first.</p>}
    </>
  )
}

function matches(balls: readonly Ball[], search: string, favoured: readonly number[]): number[] {
  const exact = search ? balls.findIndex(({ name }) => name.toLowerCase() === search) : -1
  const found = new Set(exact >= 0 ? [exact] : search ? [] : favoured.filter((ball) => ball < balls.length))
  for (let ball = 0; ball < balls.length && found.size < MOST_LISTED; ball++) {
    if (balls[ball].name.toLowerCase().includes(search)) found.add(ball)
  }
  return [...found]
}
