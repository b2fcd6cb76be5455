import type { Experiment } from '../../experiment/experiment'
import { quote } from '../../experiment/fault'
import { targetName } from '../../experiment/names'
import type { Override } from '../../experiment/override'
import { toScene } from '../../experiment/toScene'
import { forbiddenOverlaps, type Overlap } from '../../physics/overlaps'
import { readInput } from '../input'
import { Refusal } from '../refusal'

const MOST_LISTED = 10

/** An experiment that can run, or a refusal that says why not. */
export async function loadFile(file: string, overrides?: readonly Override[]) {
  const experiment = await readInput(file, overrides)
  const scene = toScene(experiment)
  const overlaps = forbiddenOverlaps(scene)
  if (overlaps.length > 0) throw new Refusal(`${file}: ${describeOverlaps(experiment, overlaps)}`)
  return { experiment, scene }
}

function describeOverlaps(experiment: Experiment, overlaps: Overlap[]): string {
  const otherOf = new Map(overlaps.map(({ ball, other }) => [ball, other]))
  const distinct = overlaps.filter(({ ball, other }) => {
    const back = other.kind === 'ball' && other.index < ball ? otherOf.get(other.index) : undefined
    return !(back?.kind === 'ball' && back.index === ball)
  })
  const lines = distinct.slice(0, MOST_LISTED).map(({ ball, other }) => {
    const name = targetName(experiment, other)
    const fault = {
      ball: `overlaps ball ${quote(name)}`,
      side: `lies partly or wholly outside the arena's ${name}`,
      wall: `overlaps ${name}`,
      peg: `overlaps ${name}`
    }[other.kind]
    return `Ball ${quote(experiment.balls[ball].name)} ${fault}.`
  })
  if (distinct.length > MOST_LISTED) lines.push(`… and more: ${overlaps.length} balls in all.`)
  const rule = 'Change each position or radius so that the balls at most touch, with no overlap.'
  return [`The run cannot start. ${rule}`, ...lines].join('\n  ')
}
