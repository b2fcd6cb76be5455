import { Fragment, type ReactNode } from 'react'
import { formatCount } from '../../../experiment/wording'
import { Section } from '../../ui/Section'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'

const MOST_LISTED = 12

interface Props {
  /** For each burst or stuck group, the names of its balls. */
  members: readonly (readonly string[])[]
  /** How to see those that are left out. */
  hint: string
  children(index: number): ReactNode
}

/** Shows the bursts or groups that hold a selected ball, or all of them when none is selected. */
export function OfSelectedBalls({ members, hint, children }: Props) {
  const workspace = useWorkspace()
  const balls = useExperiment(({ balls }) => members.length > 0 && balls)
  const selected = useStore(workspace.selection, (selection) => selection.balls)
  if (!balls) return null
  const names = new Set([...selected].map((index) => balls[index].name))
  const shown = [...members.keys()].filter(
    (i) => names.size === 0 || members[i].some((name) => names.has(name))
  )
  const more = shown.length - MOST_LISTED
  return (
    <>
      {shown.slice(0, MOST_LISTED).map((index) => (
        <Fragment key={index}>{children(index)}</Fragment>
      ))}
      {more > 0 && <Section title={`And ${formatCount(more)} more`} aside={hint} />}
    </>
  )
}
