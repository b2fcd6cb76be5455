import { ASSIGNMENTS } from './assignments'
import { CLASSICS } from './classics'
import type { Example } from './example'
import { FRICTION } from './friction'
import { GAMES } from './games'
import { GASES } from './gases'
import { HEAT } from './heat'
import { HOURGLASS } from './hourglass'
import { LINKS } from './links'
import { MEASURED_LAB } from './measuredLab'
import { PISTONS } from './pistons'
import { POOL } from './pool'
import { POURED_HEAP } from './pouredHeap'
import { STICKING } from './sticking'
import { TWO_BALLS } from './twoBalls'

export interface ExampleGroup {
  readonly heading: string
  readonly examples: readonly Example[]
}

/** In the order of a course, from one collision to many; then what is for programmers and for a class. */
export const EXAMPLE_GROUPS: readonly ExampleGroup[] = [
  { heading: 'One collision', examples: TWO_BALLS },
  { heading: 'Sticking and bursting', examples: STICKING },
  { heading: 'Classics', examples: CLASSICS },
  { heading: 'Strings, springs and soft collisions', examples: LINKS },
  { heading: 'Friction and spin', examples: [...FRICTION, POURED_HEAP] },
  { heading: 'Pool', examples: POOL },
  { heading: 'Gases and grains', examples: [...GASES, HOURGLASS] },
  { heading: 'Work and heat', examples: [...PISTONS, ...HEAT] },
  { heading: 'Game physics', examples: GAMES },
  { heading: 'Measurements', examples: [MEASURED_LAB] },
  { heading: 'Assignments', examples: ASSIGNMENTS }
]

export const EXAMPLES = EXAMPLE_GROUPS.flatMap(({ examples }) => examples)
