import { setVelocity } from '../../../experiment/edits/balls'
import { withPart } from '../../../experiment/edits/geometry'
import { soleObject } from '../../../experiment/edits/objects'
import { fromPolar, headingOf, speedOf } from '../../../experiment/edits/polar'
import type { Ball, Experiment } from '../../../experiment/experiment'
import { hasCue, MISCUE, miscues, setTip, tipOf, type Tip } from '../../../experiment/pool/cue'
import { indicesNow } from '../../../experiment/setup/ids'
import type { Change } from '../../state/document'
import { QuantityField } from '../../ui/QuantityField'
import { Section } from '../../ui/Section'
import { Slider } from '../../ui/Slider'
import { useSliding } from '../../ui/useSliding'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { TipPicker } from './TipPicker'
import './CueSection.css'

/** In m/s: from a touch to a hard break. */
const SPEEDS = { min: 0.1, max: 10, step: 0.1 }
const MISCUES = `A tip more than ${MISCUE} of the radius off centre miscues.`
const [AIM, TIP] = ['change velocity', 'move the tip']

/** For one selected ball, on a table where balls roll. */
export function CueSection() {
  const sole = soleObject(useStore(useWorkspace().selection))
  const experiment = useExperiment((experiment) => experiment)
  if (sole?.list !== 'balls' || !hasCue(experiment)) return null
  const ball = experiment.balls[sole.index]
  return <Cue key={ball.id} {...{ experiment, ball }} />
}

function Cue({ experiment, ball }: { experiment: Experiment; ball: Ball }) {
  const { document } = useWorkspace()
  const { slide, release } = useSliding()
  const tip = tipOf(ball, experiment.physics)

  /** An edit may wait for its turn, while an earlier one moves the ball along the list, or deletes it. */
  const ofBall =
    (edit: (now: Experiment, index: number) => Experiment): Change =>
    (now) =>
      indicesNow([0], [ball], now.balls).reduce((e, index) => edit(e, index), now)
  const struck = (shot: { speed?: number; aim?: number }) =>
    ofBall((now, index) => {
      const { speed = speedOf(now.balls[index]), aim = headingOf(now.balls[index]) } = shot
      return setVelocity(now, index, fromPolar(speed, aim))
    })
  const tipped = (place: Tip) => ofBall((now, index) => setTip(now, index, place))

  return (
    <Section title="Cue">
      <div className="setup-slider cue-speed">
        <span aria-hidden>Shot speed</span>
        <Slider
          label="Shot speed"
          value={speedOf(ball)}
          {...SPEEDS}
          onChange={(speed) => slide(AIM, struck({ speed }))}
          onChangeEnd={release}
        />
        <QuantityField
          label="Shot speed"
          hideLabel
          unit="m/s"
          value={speedOf(ball)}
          min={0}
          onCommit={(speed) => document.commit(AIM, struck({ speed }))}
        />
      </div>
      {tip ? (
        <div className="cue">
          <TipPicker tip={tip} onChange={(place) => slide(TIP, tipped(place))} onChangeEnd={release} />
          {['Tip right', 'Tip up'].map((label, axis) => (
            <QuantityField
              key={label}
              label={label}
              value={tip[axis]}
              decimals={2}
              onCommit={(part) => {
                const place = withPart(tip, axis, part)
                return miscues(place) ? MISCUES : document.commit(TIP, tipped(place))
              }}
            />
          ))}
          {!experiment.physics.track && (
            <QuantityField
              label="Aim"
              unit="°"
              isY
              value={headingOf(ball)}
              step={0.1}
              onCommit={(aim) => document.commit(AIM, struck({ aim }))}
            />
          )}
        </div>
      ) : (
        <p>Give it a speed, or drag its handle, to aim a shot.</p>
      )}
      {tip && miscues(tip) && <p>No cue gives this much spin. {MISCUES}</p>}
    </Section>
  )
}
