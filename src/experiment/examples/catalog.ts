import { CLASSICS } from './classics'
import type { Example } from './example'
import { GAMES } from './games'
import { GASES } from './gases'
import { HOURGLASS } from './hourglass'
import { STICKING } from './sticking'
import { TWO_BALLS } from './twoBalls'

export const EXAMPLE_GROUPS: readonly { readonly heading: string; readonly examples: readonly Example[] }[] =
  [
    { heading: 'One collision', examples: TWO_BALLS },
    { heading: 'Sticking and bursting', examples: STICKING },
    { heading: 'Classics', examples: CLASSICS },
    { heading: 'Gases and grains', examples: [...GASES, HOURGLASS] },
    { heading: 'Game physics', examples: GAMES }
  ]

export const EXAMPLES = EXAMPLE_GROUPS.flatMap(({ examples }) => examples)
