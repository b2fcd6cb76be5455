import type { CodeBall, Collide, Pair } from '../../physics/stepped/collide'
import { UNITS } from '../shownUnits'

const [ACROSS, DOWN] = [UNITS.pixels.of('m'), UNITS.pixels.of('m', true)]

const converted = (ball: CodeBall, way: 'show' | 'toSi'): CodeBall => ({
  x: ACROSS[way](ball.x),
  y: DOWN[way](ball.y),
  vx: ACROSS[way](ball.vx),
  vy: DOWN[way](ball.vy),
  radius: ACROSS[way](ball.radius),
  mass: ball.mass
})

export const fromPixels = (ball: CodeBall): CodeBall => converted(ball, 'toSi')

/** For code that works in pixels, with y downward. What it leaves alone keeps its bits, which the way there and back might not. */
export const inPixels =
  (collide: Collide): Collide =>
  (pair, restitution) => {
    const given: Pair = [converted(pair[0], 'show'), converted(pair[1], 'show')]
    const answer = collide(given, restitution)
    if ('fault' in answer) return answer
    const [a, b] = answer.after.map((left, k) => {
      const back = fromPixels(left)
      const part = (key: keyof CodeBall) => (left[key] === given[k][key] ? pair[k] : back)[key]
      return { ...pair[k], x: part('x'), y: part('y'), vx: part('vx'), vy: part('vy') }
    })
    return { ...answer, after: [a, b] }
  }
