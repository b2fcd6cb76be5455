import { EMPTY_EXPERIMENT } from '../defaults'
import type { Experiment } from '../experiment'
import { fill, withFilled } from '../generators/fill'
import type { FillRequest, Region } from '../generators/request'
import { arenaRegion } from '../generators/room'
import { experimentFrom } from '../readExperiment'
import { HEADER } from '../schema/file'

export interface Example {
  readonly title: string
  /** One line, under its thumbnail. A class may see it before predicting, so it tells no outcome. */
  readonly summary: string
  /** Its notes, to be searched without making it. The first paragraph tells no outcome either. */
  readonly notes: string
  /** It is about paths, and so opens with trails. */
  readonly trails?: boolean
  /** The same experiment each time. Large ones take a few milliseconds, so it is made on demand. */
  make(): Experiment
}

interface Recipe extends Omit<Example, 'make' | 'notes'> {
  /**
   * Its notes, in three paragraphs. The first stays on show while results are hidden, so it gives only the
   * set-up and a question. The tests hold every number in them to the set-up or the run.
   */
  readonly about: string
  readonly expect: string
  readonly try: string
  /** Keys as in a file. */
  readonly file: object
  /** Each fills its region, or else the whole arena. */
  readonly fills?: readonly (FillRequest & { readonly region?: Region })[]
}

/** This space becomes one at which a line cannot break. */
const BEFORE_UNIT = /(?<=[\d)]) (?=(m|s|J|kg|g|rad)\b)/g

export const EARTH = [0, -9.81]

/** With no walls, the totals show what the collision does and nothing else. */
export const OPEN = { width: 4, height: 2, boundary: 'open' }

export function example({ title, summary, trails, file, fills = [], ...text }: Recipe): Example {
  const notes = `${text.about}\n\nWhat to expect: ${text.expect}\n\nTry this: ${text.try}`.replace(
    BEFORE_UNIT,
    '\u00a0'
  )
  const keys = { ...HEADER, title, notes, arena: EMPTY_EXPERIMENT.arena, ...file }
  const addFill = (experiment: Experiment, { region, ...request }: (typeof fills)[number]) =>
    withFilled(experiment, fill(experiment, region ?? arenaRegion(experiment.arena), request))
  return { title, summary, notes, trails, make: () => fills.reduce(addFill, experimentFrom(keys)) }
}
