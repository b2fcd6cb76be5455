import { useMemo } from 'react'
import { toScene } from '../../../experiment/toScene'
import { formatCount } from '../../../experiment/wording'
import type { Collision } from '../../../physics/collision'
import { magnitude, subtract } from '../../../physics/vector'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Segmented } from '../../ui/Segmented'
import {
  useDigits,
  useExperiment,
  usePreferences,
  useReference,
  useResults,
  useWorkspace,
  useWriteTime
} from '../../ui/useWorkspace'
import { frameInWords } from '../results/frameInWords'
import { Concealed } from '../results/Concealed'
import { Section } from '../../ui/Section'
import { CollisionTable } from './CollisionTable'
import { describeCollision, describeSetting } from './describeCollision'
import { solve, withContactsFirst, type Subject } from './solve'
import { Steps } from './Steps'
import { spreadsheetRows } from './tabulate'
import { AsCode } from './AsCode'

const FORMS = { components: 'Components', polar: 'Size, angle' }

const NOTATIONS = { projection: 'Projection', basis: 'Change of basis', vector: 'Vector form' }

export function CollisionSection({ collision }: { collision: Collision }) {
  const digits = useDigits()
  const { results, app } = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const writeTime = useWriteTime()
  const { vectorForm } = usePreferences()

  const reference = useReference()
  const moreFollows = useResults((state) => state.restOfInstant.length > 0)
  const scene = useMemo(() => toScene(experiment), [experiment])
  const subject = useMemo(() => {
    const frame = { name: frameInWords(reference, experiment), ...results.frameVelocities() }
    return { experiment, scene, collision: withContactsFirst(collision), frame }
  }, [experiment, scene, collision, reference, results])
  const { frame } = subject
  const jolt = magnitude(subtract(frame.after, frame.before))
  const isJolted = jolt > 1e-9 * (magnitude(frame.before) + magnitude(collision.balls[0].before))

  const { kind, number, time, exact } = collision
  const form = scene.track ? 'track' : vectorForm
  const setting = describeSetting(digits, collision)
  return (
    <>
      <Section
        title={`${kind === 'burst' ? 'Burst' : kind === 'jerk' ? 'Jerk' : 'Collision'} ${formatCount(number)}`}
        aside={
          <span className="explain-who">
            {describeCollision(collision, experiment)} {collision.soft ? 'until' : 'at'}{' '}
            {exact || scene.stepped ? '' : 'about '}
            <span>{writeTime(time)}</span>
            {setting && ', '}
            <span>{setting}</span>
          </span>
        }
      >
        {reference !== 'lab' && (
          <p>
            Seen from {frame.name}.
            {isJolted && ' The collision jolts this frame, so momentum and energy are not conserved in it.'}
          </p>
        )}
        {collision.soft && <p>Before is at first touch, and after at parting.</p>}
        {moreFollows && <p>More follows in this same instant. Go to the next collision to see it.</p>}
        <CollisionTable subject={subject} form={form} />
        <div className="explain-tools">
          {form !== 'track' && (
            <Segmented
              label="Vectors as"
              options={FORMS}
              value={form}
              onChange={(vectorForm) => app.preferences.set({ vectorForm })}
            />
          )}
          <CopyTableButton rows={() => spreadsheetRows(subject, form)} />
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
  const digits = useDigits()
  const { app } = useWorkspace()
  const { notation: preferred } = usePreferences()
  const { simple } = subject.experiment.view
  const notation = simple ? 'projection' : preferred
  const { remarks, steps, hasNotations } = solve(digits, subject, notation)
  return (
    <>
      {hasNotations && !simple && (
        <Segmented
          label="Notation"
          options={NOTATIONS}
          value={notation}
          onChange={(notation) => app.preferences.set({ notation })}
        />
      )}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <Steps steps={steps} />
      {hasNotations && !simple && <AsCode notation={notation} />}
    </>
  )
}
