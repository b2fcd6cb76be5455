// What can be seen of a mistake that has no name among the causes. Each thing said is true of the code's answers.
import { cross, magnitude, subtract } from '../../../physics/vector'
import { describeLack } from '../errors'
import type { Advice } from './causes'
import { restitutionOf } from './laws'
import { explains, RIGHT } from './models'
import { apart, isFinitePair, isLeftAlone, pullsTogether, TOLERANCE, velocitiesOf, type Trial } from './trial'

const advice = (title: string, explanation: string, remedy: string): Advice => ({
  title,
  explanation,
  remedy
})

export function observe(
  trial: Trial,
  closing: readonly Trial[],
  respondsToParting: boolean
): Advice | undefined {
  const isIdle = closing.every(isLeftAlone)
  const isFinite = isFinitePair(trial.after)
  if (trial.lacked && (!isFinite || (isIdle && !respondsToParting && !trial.returns)))
    return advice(
      'It reads a name that a ball does not have',
      describeLack(trial.lacked),
      'Use those names. Or have collide make your own kind of ball from each, and copy the velocities back.'
    )
  if (!isFinite)
    return advice(
      'It gives NaN or Infinity',
      'That then spreads to every ball that these two meet.',
      'Look for a division by 0, the root of a negative number, or a value that was never set.'
    )
  if (pullsTogether(trial))
    return advice(
      'It moves the balls further into each other',
      'They end closer together than they began, and not further apart.',
      'With the normal pointing from a to b, move a against it, and b along it.'
    )
  return isIdle ? observeIdle(trial, respondsToParting) : observeImpulse(trial, closing)
}

function observeIdle({ returns }: Trial, respondsToParting: boolean): Advice {
  if (respondsToParting)
    return advice(
      'It leaves alone the balls that are closing',
      'Its approach test may have the wrong sign.',
      'Turn the comparison round.'
    )
  return advice(
    'It changes no velocity',
    returns ? 'It returns a value, but what it returns is not used.' : 'The balls pass through each other.',
    'Assign the new velocities to a.vx, a.vy, b.vx and b.vy, on the balls that it is given and not on copies.'
  )
}

function observeImpulse(trial: Trial, closing: readonly Trial[]): Advice | undefined {
  // The impulse goes as 1 + e, so a wrong factor there acts as another restitution.
  const actsAs = (eOf: (e: number) => number) =>
    closing.every((each) => explains(RIGHT, { ...each, e: eOf(each.e) }))
  const own = restitutionOf(trial)
  if (actsAs((e) => -2 - e))
    return advice(
      'The impulse has the wrong sign',
      'It is of the right size, but drives the balls into each other, and so they speed up.',
      'Swap the + and the − where the impulse is given to a and to b.'
    )
  if (actsAs((e) => e - 1))
    return advice(
      'The impulse is too small',
      'It takes away their speed of approach times e, where it should take that times 1 + e.',
      'The impulse is (1 + e)·speed / (1/a.mass + 1/b.mass). Look for a missing 1 +, or a missing 2.'
    )
  if (actsAs(() => own))
    return advice(
      'It has a restitution of its own',
      `It acts as if the restitution were always ${Number(own.toFixed(3))}, where it should be ${trial.e}.`,
      'If that is meant, the rest of its response is right. Take e as a third parameter, and use it for your constant.'
    )
  if (closing.every(({ pair: [, b], after: [, left] }) => b.vx === left.vx && b.vy === left.vy))
    return advice(
      'It changes only a',
      'It is called once for each pair, and not once for each ball.',
      'Give b the equal and opposite impulse.'
    )
  if (closing.some(pushesAskew))
    return advice(
      'It pushes in the wrong direction',
      'Smooth balls push each other only along the line of their centres. It changes the motion across that line too.',
      'Check the normal. An angle is Math.atan2(dy, dx), with y first, and in radians.'
    )
}

function pushesAskew({ pair, after }: Trial): boolean {
  const change = subtract(velocitiesOf(after)[0], velocitiesOf(pair)[0])
  return (
    Math.abs(cross(change, apart(pair))) >
    100 * TOLERANCE * Math.max(1, magnitude(change)) * magnitude(apart(pair))
  )
}
