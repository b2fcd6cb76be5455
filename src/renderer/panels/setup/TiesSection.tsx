import { Unlink, X } from 'lucide-react'
import { removeAt } from '../../../experiment/edits/objects'
import { COLUMNS } from '../../../experiment/edits/values'
import { namerOf } from '../../../experiment/names'
import { BALL_KEYS, ballsHeldBy } from '../../../experiment/setup/ids'
import { KINDS, TIE_LISTS } from '../../../experiment/setup/kinds'
import { counted, formatCount, listed, MOST_NAMED } from '../../../experiment/wording'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Section'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Values } from './Values'

const MOST_LISTED = 12

export const TiesSection = () =>
  ['joined' as const, ...TIE_LISTS].map((list) => <Ties key={list} list={list} />)

/** The stuck groups or the bursts that hold a selected ball, or all of them when none is selected. */
function Ties({ list }: { list: 'joined' | (typeof TIE_LISTS)[number] }) {
  const { edits, selection } = useWorkspace()
  const experiment = useExperiment((experiment) => experiment[list].length > 0 && experiment)
  const selected = useStore(selection, ({ balls }) => balls)
  if (!experiment) return null
  const members =
    list === 'joined' ? experiment.joined : experiment[list].map((tie) => ballsHeldBy(list, tie))
  const ids = new Set([...selected].map((index) => experiment.balls[index].id))
  const shown = [...members.keys()].filter((i) => ids.size === 0 || members[i].some((id) => ids.has(id)))
  const namesOf = namerOf(experiment)

  const sectionOf = (index: number) => {
    const held = members[index]
    const who =
      held.length > MOST_NAMED
        ? `${namesOf([held[0]])} and ${counted(held.length - 1, 'other')}`
        : listed(namesOf(held))
    const remover = (label: string, icon: typeof X) => (
      <Button
        {...{ label, icon }}
        iconOnly
        onPress={() => edits.ask(label.toLowerCase(), (e) => removeAt(e, list, index))}
      />
    )
    if (list === 'joined')
      return <Section key={held[0]} title={`Joined: ${who}`} aside={remover('Unjoin', Unlink)} />
    const { noun, fields } = KINDS[list]
    return (
      <Section
        key={experiment[list][index].id}
        title={`${fields[BALL_KEYS[list][0]].label} ${who}`}
        aside={remover(`Remove ${noun}`, X)}
      >
        <Values
          experiment={experiment}
          list={list}
          indices={[index]}
          columns={Object.values(COLUMNS[list])}
        />
      </Section>
    )
  }
  const more = shown.length - MOST_LISTED
  const hint = `Select a ball to see its ${list === 'joined' ? 'group' : list}.`
  return (
    <>
      {shown.slice(0, MOST_LISTED).map(sectionOf)}
      {more > 0 && <Section title={`And ${formatCount(more)} more`} aside={hint} />}
    </>
  )
}
