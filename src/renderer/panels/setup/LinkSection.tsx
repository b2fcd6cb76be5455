import { ChartLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { setLinkEnd, setLinkKind, setLinkLength, setSlack, slackIn } from '../../../experiment/edits/links'
import { COLUMNS } from '../../../experiment/edits/values'
import type { Experiment, Link } from '../../../experiment/experiment'
import { nameOf } from '../../../experiment/names'
import { asTyped } from '../../../experiment/roundNumbers'
import { indicesNow } from '../../../experiment/setup/ids'
import { ENDS, lengthOf, LINK, placeOfEnd, spanOf } from '../../../experiment/setup/link'
import { capitalised, counted } from '../../../experiment/wording'
import { MOST_IN_DETAIL } from '../../tools/handles'
import { Button } from '../../ui/Button'
import { Fold } from '../../ui/Fold'
import { QuantityField } from '../../ui/QuantityField'
import { Section } from '../../ui/Section'
import { Segmented } from '../../ui/Segmented'
import { Select } from '../../ui/Select'
import { useDigits, useWorkspace } from '../../ui/useWorkspace'
import { commonValue } from './Control'
import { Values, type Picked } from './Values'

const OF_A_KIND = Object.values(COLUMNS.links).filter(({ field }) => field!.isFor)
const FIXED = ''

/** The values of the selected strings, rods and springs. */
export function LinkSection({ aside, ...picked }: Picked<'links'> & { aside: ReactNode }) {
  const { document, edits, plots, app } = useWorkspace()
  const digits = useDigits()
  const { experiment, indices } = picked
  const { balls } = experiment
  const links = indices.map((index) => experiment.links[index])
  const shared = <Value,>(read: (link: Link) => Value) => commonValue(links, read)
  const kind = shared((link) => link.kind)
  const found = (now: Experiment) => indicesNow(indices, experiment.links, now.links)

  const stretch = spanOf(balls, links[0]) - lengthOf(balls, links[0])
  const sole = indices.length === 1
  return (
    <Section
      title={
        sole ? capitalised(nameOf(experiment, 'links', indices[0])) : counted(indices.length, kind ?? 'link')
      }
      aside={aside}
    >
      <Segmented
        label="Kind of link"
        options={LINK.fields.kind.choices!}
        value={kind ?? ('' as never)}
        onChange={(kind) => edits.ask(`switch to ${kind}`, (e) => setLinkKind(e, found(e), kind))}
      />
      <div className="setup-pair">
        <QuantityField
          label={kind === 'spring' ? 'Natural length' : 'Length'}
          unit="m"
          positive
          value={shared((link) => asTyped(lengthOf(balls, link)))}
          onCommit={(length) =>
            document.commit('change length', (e) => found(e).reduce((e, i) => setLinkLength(e, i, length), e))
          }
        />
        {kind === 'string' && (
          <QuantityField
            label="Slack"
            unit="m"
            min={0}
            value={shared((link) => slackIn(experiment, link))}
            onCommit={(slack) => document.commit('change slack', (e) => setSlack(e, found(e), slack))}
          />
        )}
      </div>
      <Values {...picked} columns={OF_A_KIND} />
      {sole && kind === 'spring' && Math.abs(stretch) > 1e-9 * lengthOf(balls, links[0]) && (
        <p className="setup-note">
          It starts {stretch > 0 ? 'stretched' : 'compressed'} by {digits.quantity(Math.abs(stretch), 'm')}.
        </p>
      )}
      {sole && (
        <div className="row setup-folds">
          <Button
            label="Plot its tension"
            icon={ChartLine}
            onPress={() => {
              for (const plot of ['tension', 'length'] as const) plots.switchLine(plot, links[0].id, true)
              if (!plots.state.shown.includes('tension')) plots.show(0, 'tension')
              app.layout.setDock('bottom', { open: true, tab: 'plots' })
            }}
          />
          <Fold title="Details" summary="Ends, name…">
            {ENDS.map((end) => (
              <EndFields key={end} end={end} {...picked} />
            ))}
            <Values {...picked} columns={[COLUMNS.links.name]} />
          </Fold>
        </div>
      )}
    </Section>
  )
}

/** What one end is fixed to, and where that is if it is a point. */
function EndFields({ end, ...picked }: Picked<'links'> & { end: 'from' | 'to' }) {
  const { edits } = useWorkspace()
  const { experiment, indices } = picked
  const link = experiment.links[indices[0]]
  const [here, other] = end === 'from' ? [link.from, link.to] : [link.to, link.from]
  const { balls } = experiment
  const offered = balls.filter(({ id }, index) => id === here || (id !== other && index < MOST_IN_DETAIL))
  return (
    <>
      <Select
        label={LINK.fields[end].label}
        options={[
          ...(typeof other === 'string' ? [{ value: FIXED, label: 'A fixed point' }] : []),
          ...offered.map(({ id, name }) => ({ value: id, label: `Ball ${name}` }))
        ]}
        value={typeof here === 'string' ? here : FIXED}
        onChange={(id) =>
          edits.ask(`move ${link.kind} end`, (e) =>
            indicesNow(indices, experiment.links, e.links).reduce(
              (e, index) => setLinkEnd(e, index, end, id === FIXED ? placeOfEnd(balls, here) : id),
              e
            )
          )
        }
      />
      {typeof here !== 'string' && (
        <Values {...picked} columns={[COLUMNS.links[`${end}x`], COLUMNS.links[`${end}y`]]} />
      )}
    </>
  )
}
