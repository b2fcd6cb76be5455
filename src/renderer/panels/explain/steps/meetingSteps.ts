import { distanceTest, whenTheyMeet } from '../../../../physics/explain/approach'
import { pairOf } from './pairSteps'
import { result, step, term, tex, unit, type Step, type Writer } from './writer'

const SIGNS = { apart: '>', touching: '=', overlapping: '<' }

/** The test that a game makes in every frame. */
export function distanceSteps(w: Writer): Step[] {
  const { offset, squared, reachSquared, verdict } = distanceTest(pairOf(w))
  const squares = (w.track ? [offset[0]] : offset).map((part) => `{${term(w.length(part))}}^2`).join(' + ')
  const radii = w.balls.map(({ radius }) => w.length(radius)).join(' + ')
  return [
    step(
      'Square the distance between the centres, and the sum of the radii. No square root is needed.',
      tex`d^2 = \Delta x^2 ${w.track ? '' : tex`+ \Delta y^2`} = {${squares}} = ${result(squared)}`,
      `(r${w.tag(0)} + r${w.tag(1)})^2 = (${radii})^2 = ${result(reachSquared)}`
    ),
    step(`They are ${verdict}.`, `${result(squared)} ${SIGNS[verdict]} ${result(reachSquared)}`)
  ]
}

/** `clock` words the instant that lies so many seconds ahead. */
export function meetingSteps(w: Writer, clock: (seconds: number) => string): Step[] {
  const meeting = whenTheyMeet(pairOf(w))
  const { a, b, c, discriminant } = meeting
  const [dx, dv] = ['x', 'v'].map((letter) => tex`\Delta ${w.bold(letter)}`)
  const reach = `(r${w.tag(0)} + r${w.tag(1)})^2`
  const { squared } = distanceTest(pairOf(w))
  const equation = step(
    'In free flight they touch after a time t that solves a quadratic.',
    tex`|${dx} + ${dv}\,t|^2 = ${reach}`,
    `a t^2 + 2 b t + c = 0`,
    tex`{a = |${dv}|^2 = ${result(a, w.speedScale ** 2)}} \quad\allowbreak {b = ${dx} \cdot ${dv} = ${result(b, w.speedScale * Math.sqrt(squared))}}`,
    `c = d^2 - ${reach} = ${result(c, squared)}`
  )
  switch (meeting.outcome) {
    case 'notApproaching':
      return [
        equation,
        step('As b is not negative, they are not getting closer, and will not meet on these paths.')
      ]
    case 'now':
      return [equation, step('As b is negative they are closing, and they are already in contact.')]
    case 'miss':
      return [
        equation,
        step(
          `It has no two roots, so they miss. They are closest at ${clock(meeting.time)}.`,
          tex`b^2 - ac = ${result(discriminant, b * b)} \le 0`,
          tex`t = -b/a = ${result(meeting.time)}${unit('s')} \quad\allowbreak {d = ${result(meeting.closest)}${unit('m')}}`
        )
      ]
    case 'meet':
      return [
        equation,
        step(
          `They meet at ${clock(meeting.time)}, unless something turns one of them aside first.`,
          tex`t = \dfrac{-b - \sqrt{b^2 - ac}}{a} = ${result(meeting.time)}${unit('s')}`
        )
      ]
  }
}
