import { useState } from 'react'
import { arenaBox } from '../../../experiment/edits/bounds'
import { PATTERNS, type FillRequest, type Pattern } from '../../../experiment/generators/request'
import { suggestFill } from '../../../experiment/generators/fill'
import { capitalised } from '../../../experiment/wording'
import { describeSize } from '../../tools/readout'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { Segmented } from '../../ui/Segmented'
import { Trouble } from '../../ui/Trouble'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Section } from '../../ui/Section'
import { FillFields } from './FillFields'
import './FillForm.css'

const OPTIONS = Object.fromEntries(PATTERNS.map((pattern) => [pattern, capitalised(pattern)]))

/** The panel may have been scrolled past the place where the form appears. */
const bringIntoView = (form: HTMLElement | null) => form?.closest('[role=tabpanel]')?.scrollTo(0, 0)

/** What the Fill tool puts in its region. What was typed is kept for the next region. */
export function FillForm() {
  const { tools } = useWorkspace()
  const isChosen = useStore(tools, ({ tool }) => tool === 'fill')
  const [pattern, setPattern] = useState<Pattern>('gas')
  const [typed, setTyped] = useState<Partial<Record<Pattern, Partial<FillRequest>>>>({})
  if (!isChosen) return null
  const type = (fields: Partial<FillRequest>) =>
    setTyped((all) => ({ ...all, [pattern]: { ...all[pattern], ...fields } }))
  return <PatternForm pattern={pattern} typed={typed[pattern]} onPattern={setPattern} onType={type} />
}

interface Props {
  pattern: Pattern
  typed: Partial<FillRequest> | undefined
  onPattern(pattern: Pattern): void
  onType(fields: Partial<FillRequest>): void
}

function PatternForm({ pattern, typed, onPattern, onType }: Props) {
  const workspace = useWorkspace()
  const { tools, turns, document, edits } = workspace
  const experiment = useExperiment((experiment) => experiment)
  const marked = useStore(tools, (state) => state.region)
  const [isWorking, setWorking] = useState(false)
  const box = marked ?? arenaBox(experiment.arena)
  const region = { left: box.min[0], bottom: box.min[1], right: box.max[0], top: box.max[1] }
  const request = { ...suggestFill(experiment, region, pattern), ...typed }

  // A refusal stands only while what was refused does.
  const asked = JSON.stringify([region, request])
  const [refused, setRefused] = useState<{ asked: string; why: string }>()
  async function submit() {
    setWorking(true)
    await turns.inOrder(async () => {
      const before = document.experiment
      const why = await edits.commitInWorker('fill', 'fillRegion', { region, request })
      if (why) setRefused({ asked, why })
      else if (document.isEditedSince(before)) tools.choose('select')
    })
    setWorking(false)
  }

  return (
    <Form className="fill-form" ref={bringIntoView}>
      <Section title="Fill" aside={marked ? describeSize(workspace, box) : 'the arena, or drag out a region'}>
        <Segmented label="Pattern" options={OPTIONS} value={pattern} onChange={onPattern} />
        <FillFields key={pattern} request={request} experiment={experiment} onChange={onType} />
        {refused?.asked === asked && <Trouble reasons={[refused.why]} />}
        <footer>
          <Button label="Cancel" variant="outline" data-cancels onPress={() => tools.choose('select')} />
          <Button
            label={pattern === 'pegs' ? 'Add pegs' : 'Add balls'}
            variant="primary"
            isPending={isWorking}
            onPress={submit}
          />
        </footer>
      </Section>
    </Form>
  )
}
