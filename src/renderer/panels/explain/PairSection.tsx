import { quietSince } from '../../../experiment/recording/log/collisionLog'
import type { Both } from '../../../physics/explain/mover'
import { Section } from '../../ui/Section'
import { useDigits, useExperiment, usePlayback, useResults, useWorkspace } from '../../ui/useWorkspace'
import { Concealed } from '../results/Concealed'
import { usePresentFrame } from '../results/usePresentFrame'
import { forecast } from './forecast'
import { Steps } from './Steps'

/** Whether two balls touch at the playhead, and when they will. It is the same in every frame of reference. */
export function PairSection({ pair }: { pair: Both<number> }) {
  const digits = useDigits()
  const workspace = useWorkspace()
  const experiment = useExperiment((experiment) => experiment)
  const { suitedSpeed, playing, seeking } = usePlayback()
  const marks = useResults((state) => state.marks)
  const concealed = useResults((results) => results.concealed)
  const frame = usePresentFrame()
  const time = frame?.time ?? 0
  // Times are written as at a speed slow enough to tell the solver's frames apart.
  const slowest = experiment.physics.solver === 'stepped' ? 100 * experiment.stepped.timeStep : suitedSpeed
  const { from, answer, key, steps } = forecast(digits, {
    experiment,
    frame,
    pair,
    // While the playhead moves, the marks lag behind it. A frame's time can round to just past the playhead's.
    freeSince: playing || seeking ? time : quietSince(marks, time * (1 + 1e-9), workspace.results.state.end),
    concealed,
    writeTime: (time) => digits.time(time, suitedSpeed, slowest)
  })
  return (
    <Section title="Will they meet?" aside={<span className="explain-who">{from}</span>}>
      {answer && <p className="explain-answer">{answer}</p>}
      {key && <p>{key}</p>}
      {experiment.arena.boundary === 'periodic' && (
        <p>The arena wraps around, and this takes the shortest way between them.</p>
      )}
      <Steps steps={steps} />
      {concealed && <Concealed>{null}</Concealed>}
    </Section>
  )
}
