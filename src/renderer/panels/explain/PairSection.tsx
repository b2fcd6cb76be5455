import { useStore } from 'zustand'
import { massOf } from '../../../experiment/experiment'
import type { Both } from '../../../physics/explain/mover'
import { shortestOffset } from '../../../physics/periodic'
import { subtract } from '../../../physics/vector'
import { concealmentStore } from '../../run/concealment'
import { playbackStore } from '../../run/runState'
import { useExperiment } from '../../ui/useExperiment'
import { ballAt } from '../../run/ballState'
import { Concealed } from '../results/Concealed'
import { formatTime } from '../results/formatTime'
import { Section } from '../../ui/Section'
import { usePresentFrame } from '../results/usePresentFrame'
import { Steps } from './Steps'
import { distanceSteps, meetingSteps } from './steps/meetingSteps'
import { writerFor } from './steps/writer'

/** Whether two balls touch at the playhead, and when they will. It is the same in every frame of reference. */
export function PairSection({ pair }: { pair: Both<number> }) {
  const experiment = useExperiment((experiment) => experiment)
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  const { concealed } = useStore(concealmentStore)
  const frame = usePresentFrame()
  const { arena, physics } = experiment
  const balls = pair.map((index) => ballAt(experiment, frame, index))
  const movers = balls.map((ball) => ({
    ...ball,
    mass: massOf(ball, physics),
    position: shortestOffset(arena, subtract(ball.position, balls[0].position))
  }))
  const names = balls.map(({ name }) => name)
  const w = writerFor(movers, names, physics.track, 0)
  const clock = (ahead: number) => formatTime((frame?.time ?? 0) + ahead, suitedSpeed)
  return (
    <Section
      title="Will they meet?"
      aside={<span className="explain-who">{`${names.join(' and ')} at ${clock(0)}`}</span>}
    >
      {w.key && <p>{w.key}</p>}
      {arena.boundary === 'periodic' && (
        <p>The arena wraps around, and this takes the shortest way between them.</p>
      )}
      <Steps steps={[...distanceSteps(w), ...(concealed ? [] : meetingSteps(w, clock))]} />
      {concealed && <Concealed>{null}</Concealed>}
    </Section>
  )
}
