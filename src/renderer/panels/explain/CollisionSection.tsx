import { useMemo } from 'react'
import { useStore } from 'zustand'
import { toScene } from '../../../experiment/toScene'
import { formatCount } from '../../../experiment/wording'
import type { Collision } from '../../../physics/collision'
import { magnitude, subtract } from '../../../physics/vector'
import { concealmentStore } from '../../run/concealment'
import { frameVelocities, referenceStore } from '../../run/reference'
import { playbackStore, runStore } from '../../run/runState'
import { prefer, preferenceStore } from '../../state/preferences'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { formatGiven } from '../../ui/numbers/formatNumber'
import { Segmented } from '../../ui/Segmented'
import { useExperiment } from '../../ui/useExperiment'
import { frameInWords } from '../results/frameInWords'
import { Concealed } from '../results/Concealed'
import { formatTime } from '../results/formatTime'
import { Section } from '../../ui/Section'
import { CollisionTable } from './CollisionTable'
import { describeCollision } from './describeCollision'
import { solve, withContactsFirst, type Subject } from './solve'
import { Steps } from './Steps'
import { spreadsheetRows } from './tabulate'

const FORMS = [
  { value: 'components', label: 'Components' },
  { value: 'polar', label: 'Size, angle' }
] as const

const NOTATIONS = [
  { value: 'projection', label: 'Projection' },
  { value: 'basis', label: 'Change of basis' },
  { value: 'vector', label: 'Vector form' }
] as const

export function CollisionSection({ collision }: { collision: Collision }) {
  const experiment = useExperiment((experiment) => experiment)
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  const vectorForm = useStore(preferenceStore, (preferences) => preferences.vectorForm)
  const { concealed } = useStore(concealmentStore)
  const { reference } = useStore(referenceStore)
  const moreFollows = useStore(runStore, (state) => state.restOfInstant.length > 0)
  const scene = useMemo(() => toScene(experiment), [experiment])
  const subject = useMemo(() => {
    const frame = { name: frameInWords(reference, experiment), ...frameVelocities(collision) }
    return { experiment, scene, collision: withContactsFirst(collision), frame }
  }, [experiment, scene, collision, reference])
  const { frame } = subject
  const jolt = magnitude(subtract(frame.after, frame.before))
  const isJolted =
    !concealed && jolt > 1e-9 * (magnitude(frame.before) + magnitude(collision.balls[0].before))

  const { kind, number, time, exact, restitution, released } = collision
  const form = scene.track ? 'track' : vectorForm
  const setting = {
    bounce: `e = ${formatGiven(restitution)}`,
    burst: `with ${formatGiven(released)} J`
  }
  return (
    <>
      <Section
        title={`${kind === 'burst' ? 'Burst' : 'Collision'} ${formatCount(number)}`}
        aside={
          <span className="explain-who">
            {describeCollision(collision, experiment, concealed)} at {exact || scene.stepped ? '' : 'about '}
            <span>{formatTime(time, suitedSpeed)}</span>
            {(kind === 'bounce' || kind === 'burst') && (
              <>
                , <span>{setting[kind]}</span>
              </>
            )}
          </span>
        }
      >
        {reference !== 'lab' && (
          <p>
            Seen from {frame.name}.
            {isJolted && ' The collision jolts this frame, so momentum and energy are not conserved in it.'}
          </p>
        )}
        {moreFollows && !concealed && (
          <p>More follows in this same instant. Go to the next collision to see it.</p>
        )}
        <CollisionTable subject={subject} form={form} concealed={concealed} />
        <div className="explain-tools">
          {form !== 'track' && (
            <Segmented
              label="Vectors as"
              options={FORMS}
              value={form}
              onChange={(vectorForm) => prefer({ vectorForm })}
            />
          )}
          <CopyTableButton rows={() => spreadsheetRows(subject, form, concealed)} />
        </div>
      </Section>
      <Section title="Worked solution">
        <Concealed>
          <WorkedSolution subject={subject} />
        </Concealed>
      </Section>
    </>
  )
}

function WorkedSolution({ subject }: { subject: Subject }) {
  const preferred = useStore(preferenceStore, (preferences) => preferences.notation)
  const { simple } = subject.experiment.view
  const notation = simple ? 'projection' : preferred
  const { remarks, steps, hasNotations } = solve(subject, notation)
  return (
    <>
      {hasNotations && !simple && (
        <Segmented
          label="Notation"
          options={NOTATIONS}
          value={notation}
          onChange={(notation) => prefer({ notation })}
        />
      )}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <Steps steps={steps} />
    </>
  )
}
