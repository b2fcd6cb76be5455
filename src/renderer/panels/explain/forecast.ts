import { massOf, type Experiment } from '../../../experiment/experiment'
import { framesAt } from '../../../experiment/recording/solverFrames'
import { distanceTest, frameOfContact, whenTheyMeet } from '../../../physics/explain/approach'
import type { Both, Mover } from '../../../physics/explain/mover'
import { shortestOffset } from '../../../physics/periodic'
import { subtract } from '../../../physics/vector'
import type { Digits } from '../../numbers/digits'
import { hasFriction } from '../../../experiment/setup/friction'
import { ballAt } from '../../../experiment/setup/ball'
import { goneFrom, type Frame } from '../../run/frames'
import { distanceSteps, meetingSteps } from './steps/meetingSteps'
import { print } from './writer/print'
import { symbolsFor } from './writer/symbols'

export interface Question {
  readonly experiment: Experiment
  readonly frame: Frame | undefined
  readonly pair: Both<number>
  /** They are known to have flown freely since this time. */
  readonly freeSince: number
  readonly concealed: boolean
  readonly writeTime: (time: number) => string
}

const UNLESS = ', unless something turns one of them aside first.'
const ON_TABLE =
  'On a table balls slow down, and can curve, so straight paths cannot tell. Go to the next collision to see.'
const LINKED = 'A link can turn a ball aside, so straight paths cannot tell. Go to the next collision to see.'
const IN_FLIGHT = ' That is for free flight: friction on a floor or a ramp can change it.'

/** Whether two balls will meet, in a sentence and then worked out. */
export function forecast(digits: Digits, question: Question) {
  const { experiment, frame, pair, concealed, writeTime } = question
  const { arena, physics, stepped } = experiment
  const balls = pair.map((index) =>
    frame ? ballAt(experiment.balls[index], frame.balls, index) : experiment.balls[index]
  )
  const [a, b] = balls.map((ball) => ({
    ...ball,
    mass: massOf(ball, physics),
    position: shortestOffset(arena, subtract(ball.position, balls[0].position))
  }))
  const isStepped = physics.solver === 'stepped'
  // Between frames the balls stand where the last one left them, so that is the time to count from.
  const playhead = frame?.time ?? 0
  const now = isStepped ? framesAt(playhead, stepped.timeStep) * stepped.timeStep : playhead
  const clock = (ahead: number) => writeTime(now + ahead)

  const s = symbolsFor([a, b], [a.name, b.name], physics.track, 0)
  const distance = distanceSteps(s, isStepped)
  const byFrames = isStepped && !concealed ? answerByFrames(question, [a, b], now, clock) : undefined
  const gone = pair.find((ball) => goneFrom(frame).has(ball))
  const isLinked = experiment.links.some(({ from, to }) => balls.some(({ id }) => id === from || id === to))
  const obstacle =
    gone === undefined
      ? isLinked
        ? LINKED
        : experiment.table && ON_TABLE
      : `No. ${experiment.balls[gone].name} is in a pocket.`
  const isRubbed = hasFriction(experiment) && physics.gravity.some(Boolean)
  const more = concealed || obstacle ? [] : meetingSteps(s, distance, clock, byFrames !== undefined)
  return {
    from: `${a.name} and ${b.name}, looking ahead from ${isStepped ? 'the frame at ' : ''}${clock(0)}`,
    answer: concealed
      ? undefined
      : (obstacle ?? byFrames ?? answer([a, b], clock) + (isRubbed ? IN_FLIGHT : '')),
    key: s.key,
    steps: print(digits, [...distance.steps, ...more])
  }
}

type Clock = (ahead: number) => string

function answer(pair: Both<Mover>, clock: Clock): string {
  const { outcome, contact } = whenTheyMeet(pair)
  if (outcome === 'meet') return `Yes. They meet at ${clock(contact.from)}${UNLESS}`
  if (outcome === 'now') return 'They are meeting now.'
  return `No. They ${outcome === 'miss' ? 'miss each other' : 'will not meet'} on these paths.`
}

/** What the frame-by-frame solver makes of the contact ahead, or made of one that it has just missed. */
function answerByFrames(
  { experiment, frame, freeSince }: Question,
  pair: Both<Mover>,
  now: number,
  clock: Clock
) {
  const { timeStep, approachTest } = experiment.stepped
  const { outcome, contact } = whenTheyMeet(pair)
  if (!contact) return
  const between = (found: number) =>
    `between two frames, those at ${clock((found - 1) * timeStep)} and ${clock(found * timeStep)}`

  if (outcome === 'notApproaching') {
    // Paths that were turned by a bounce also seem to have crossed, so only free flight can be traced back.
    const first = frameOfContact(contact, timeStep)
    const { frame: found, finds } = first.onFrame ? frameOfContact(contact, timeStep, first.frame + 1) : first
    const wasFree = framesAt(now, timeStep) + found - 1 >= framesAt(freeSince, timeStep)
    if (finds !== 'nothing' || !wasFree) return
    return `No. They have passed through each other: their contact fell ${between(found)}, so the solver never saw it.`
  }

  // Rims that just meet when a frame is over are left to the next one.
  const isAhead =
    outcome === 'meet' || (frame?.step?.phase !== 'overlap' && distanceTest(pair).verdict === 'touching')
  if (!isAhead) return
  const { frame: found, finds, onFrame } = frameOfContact(contact, timeStep, 1)
  if (onFrame)
    return `Their paths meet just at the frame at ${clock(contact.from)}, so rounding decides whether the solver sees it then.`
  if (finds === 'nothing')
    return `No. Their contact falls ${between(found)}, so the solver will not see it, and they will pass through each other.`
  const late = `Their paths meet at ${clock(contact.from)}, and the solver finds that in the frame at ${clock(found * timeStep)}`
  return finds === 'parting' && approachTest
    ? `Too late to bounce. ${late}, when they are already parting.`
    : `Yes. ${late}${UNLESS}`
}
