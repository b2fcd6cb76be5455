import type { Table } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import { checkExperiment } from '../check'
import { defined } from '../collections'
import { DEFAULT_ARENA, DEFAULT_PHYSICS, DEFAULT_STEPPING, EMPTY_EXPERIMENT } from '../defaults'
import { arenaBox, boxOfAll, contains } from '../edits/bounds'
import type { Arena, Ball, Experiment } from '../experiment'
import { ExperimentError, quote } from '../fault'
import { MAX_BALLS, TOO_MANY_BALLS } from '../limits'
import { freeNames } from '../names'
import { defaultsOf } from '../setup/settings'
import { BALL_COLUMNS, OWN_COLUMNS } from '../tables/ballColumns'
import { fromWord, ownProperty, TABLE_PREFIX } from '../tables/trajectory'
import { counted, listedFew } from '../wording'
import { frameOf, withMassByArea, type Imported } from './imported'
import { WHAT_OPENS } from './kinds'
import { readNumber } from './numbers'

/** In characters. Carom's own lines are far shorter. */
const LONGEST_LINE = 10_000

export const isTrajectory = (text: string): boolean =>
  /^\s*\d+[ \t]*\r?\n.*\bProperties=/i.test(text.slice(0, LONGEST_LINE))

const lineFault = (number: number, complaint: string) => new ExperimentError(`Line ${number} ${complaint}`)

/** The first frame of extended XYZ, as `tables/trajectory` writes it, as a set-up. */
export function readTrajectory(whole: string): Imported {
  if (!isTrajectory(whole)) {
    const rule = 'It must begin with a count, and then a line that lists its Properties.'
    throw new ExperimentError(`This is not an extended XYZ trajectory. ${rule} ${WHAT_OPENS}`)
  }
  const text = whole.trimStart()
  const count = parseInt(text)
  if (count > MAX_BALLS) throw new ExperimentError(TOO_MANY_BALLS)
  const lines = text.split('\n', count + 3)
  const long = lines.findIndex((line) => line.length > LONGEST_LINE)
  if (long >= 0) throw lineFault(long + 1, 'is far too long for a trajectory.')
  if (!lines[count + 1]?.trim())
    throw new ExperimentError(`The file is cut short: its first frame must have ${counted(count, 'ball')}.`)

  const pairs = lines[1].matchAll(/(?<!\w)(\w+)=(?:"([^"]*)"|(\S*))/g)
  const header = new Map(Array.from(pairs, ([, key, quoted, bare]) => [key.toLowerCase(), quoted ?? bare]))
  const properties = readProperties(header.get('properties') ?? '')
  const physics = readSettings(header, {
    ...DEFAULT_PHYSICS,
    ...(header.has('stiffness') && { stiffness: NaN })
  })
  const read = lines.slice(2, count + 2).map((line, index) => readBall(line, index + 3, properties))
  const hasKinds = read.some(({ kindNumber }) => kindNumber !== read[0].kindNumber)
  const isNumbered = hasKinds && !properties.starts.has(ownProperty('kind'))
  const names = freeNames(read)
  const balls = read.map(({ name = names.next().value, kindNumber, ...ball }) =>
    withMassByArea({ id: name, name, ...ball, ...(isNumbered && { kind: kindNumber }) }, physics)
  )

  const hasTable = [...header.keys()].some((key) => key.startsWith(TABLE_PREFIX))
  const unframed = {
    ...EMPTY_EXPERIMENT,
    physics,
    stepped: readSettings(header, DEFAULT_STEPPING),
    ...(hasTable && { table: readSettings(header, defaultsOf<Table>('table'), TABLE_PREFIX) }),
    balls
  }
  checkExperiment(unframed)
  const experiment = { ...unframed, arena: arenaOf(header, unframed) }
  checkExperiment(experiment, experiment)

  const time = header.has('time') ? `, at ${Number(header.get('time'))} s,` : ''
  const unread = [...properties.starts.keys()].filter((name) => !KNOWN.includes(name))
  const remarks = [
    ...(lines[count + 2]?.trim() ? [`The first frame${time} is the set-up.`] : []),
    header.has('boundary')
      ? 'A trajectory holds no walls, pegs, pockets, links, joined groups, bursts or stop.'
      : 'It holds only balls, which were read in SI units. Check the boundary, the restitution and gravity.',
    ...(unread.length > 0 ? [`Passed over ${listedFew(unread, quote)}.`] : [])
  ]
  return { experiment, remarks }
}

const OWN = [BALL_COLUMNS.name, ...OWN_COLUMNS]
const KNOWN = [
  ...['species', 'pos', 'velo', 'momenta', 'masses', 'mass', 'radius', 'kind', 'name'],
  ...OWN.map(({ key }) => ownProperty(key))
]

/** Where each property's words start in a line, and how many words a line has. */
function readProperties(written: string) {
  const starts = new Map<string, number>()
  let width = 0
  for (const [, name, size] of written.matchAll(/(?:^|:)([^:]+):[SRIL]:(\d+)/g)) {
    starts.set(name.toLowerCase(), width)
    width += Number(size)
  }
  const lacking = ['pos', 'radius'].find((name) => !starts.has(name))
  if (lacking) throw lineFault(2, `lists no "${lacking}" among its Properties. Each ball needs one.`)
  return { starts, width }
}

function readBall(line: string, number: number, { starts, width }: ReturnType<typeof readProperties>) {
  const words = line.trim().split(/\s+/)
  if (words.length !== width)
    throw lineFault(number, `has ${counted(words.length, 'value')}. It must have ${width}.`)
  const wordOf = (name: string, part = 0) => words[(starts.get(name) ?? NaN) + part] as string | undefined
  const toNumber = (name: string, word: string) => {
    const value = readNumber(word, '.')
    if (value === undefined) throw lineFault(number, `has ${quote(word)} for ${name}. It must be a number.`)
    return value
  }
  const scalar = (name: string, part = 0) =>
    starts.has(name) ? toNumber(name, wordOf(name, part) ?? '') : undefined
  function vector(name: string): Vector | undefined {
    if (scalar(name, 2))
      throw lineFault(number, `has a z part in ${name}. Carom has two dimensions, so it must be 0.`)
    return starts.has(name) ? [scalar(name, 0)!, scalar(name, 1)!] : undefined
  }

  const mass = scalar('masses') ?? scalar('mass')
  const momentum = starts.has('velo') ? undefined : vector('momenta')
  if (momentum && !mass) throw lineFault(number, 'has a momentum but no mass.')
  const ball: Omit<Ball, 'name' | 'id'> & { name?: string; kindNumber?: string } = {
    name: wordOf('name'),
    position: vector('pos')!,
    velocity: vector('velo') ?? (momentum ? [momentum[0] / mass!, momentum[1] / mass!] : [0, 0]),
    radius: scalar('radius')!,
    ...(mass !== undefined && { mass }),
    kindNumber: wordOf('kind')
  }
  for (const { key, unit, write } of OWN) {
    const text = fromWord(wordOf(ownProperty(key)))
    if (text !== undefined)
      Object.assign(ball, write!(ball as Ball, unit === undefined ? text : toNumber(key, text)))
  }
  // A spin or a roll of zero is written as none.
  return defined(ball)
}

type Header = ReadonlyMap<string, string>

const numbersIn = (text = '') => text.trim().split(/\s+/).map(Number)

/** Each setting that the header gives, read as its default's type. The file's own rules judge it afterwards. */
function readSettings<Settings extends object>(header: Header, defaults: Settings, prefix = ''): Settings {
  const entries = Object.entries(defaults).map(([key, usual]) => {
    const text = header.get(prefix + key.toLowerCase())
    if (text === undefined || typeof usual === 'string') return [key, text ?? usual]
    if (typeof usual === 'boolean') return [key, /^[TF]/i.test(text) ? /^T/i.test(text) : text]
    const values = numbersIn(text)
    return [key, values.some(Number.isNaN) ? text : values.length > 1 ? values : values[0]]
  })
  return Object.fromEntries(entries)
}

function arenaOf(header: Header, experiment: Experiment): Arena {
  const [width, , , , height] = numbersIn(header.get('lattice'))
  const [left, bottom] = numbersIn(header.get('origin') ?? '0 0')
  if (![width, height, left, bottom].every(Number.isFinite))
    return experiment.balls.length > 0 ? frameOf(experiment) : DEFAULT_ARENA
  const arena: Arena = { width, height, origin: [left, bottom], boundary: 'walls' }
  // Only `pbc` is standard, and it does not tell walls from open sides.
  const isInside = Object.values(boxOfAll(experiment)).every((corner) => contains(arenaBox(arena), corner))
  const likely = /^T T/i.test(header.get('pbc') ?? '') ? 'periodic' : isInside ? 'walls' : 'open'
  return { ...arena, boundary: (header.get('boundary') ?? likely) as Arena['boundary'] }
}
