import { useMemo } from 'react'
import { toScene } from '../../../experiment/toScene'
import { Section } from '../../ui/Section'
import { useDigits, useExperiment, useReference, useResults } from '../../ui/useWorkspace'
import { usePresentFrame } from '../results/usePresentFrame'
import { explainForces } from './forces'
import { Steps } from './Steps'

/** The forces on a ball in lasting contact at the playhead, and the acceleration that they give. */
export function ForcesSection({ ball }: { ball: number }) {
  const digits = useDigits()
  const experiment = useExperiment((experiment) => experiment)
  const reference = useReference()
  const start = useResults(({ preview }) => preview?.start)
  const frame = usePresentFrame() ?? start
  const isShown = frame?.forces?.ball === ball
  const scene = useMemo(() => (isShown ? toScene(experiment) : undefined), [experiment, isShown])
  const worked = scene && explainForces(digits, experiment, scene, frame!)
  if (!worked) return null
  return (
    <Section title="Forces" aside={<span className="explain-who">on {experiment.balls[ball].name}</span>}>
      <p className="explain-answer">{worked.answer}</p>
      {reference !== 'lab' && <p>It is worked in the lab’s frame.</p>}
      <Steps steps={worked.steps} />
    </Section>
  )
}
