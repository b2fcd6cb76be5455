import { readFile, stat } from 'node:fs/promises'
import type { Experiment } from '../../experiment/experiment'
import { ExperimentError, quote } from '../../experiment/fault'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../experiment/limits'
import { targetName } from '../../experiment/names'
import { decodeExperiment } from '../../experiment/readExperiment'
import { toScene } from '../../experiment/toScene'
import { findOverlaps, type Overlap } from '../../physics/overlaps'
import type { Scene } from '../../physics/scene'
import { Refusal, refuseFile } from '../refusal'

const MOST_LISTED = 10

/** An experiment that can run, or a refusal that says why not. */
export async function loadFile(file: string): Promise<{ experiment: Experiment; scene: Scene }> {
  const { size } = await stat(file).catch(refuseFile(file))
  if (size > MAX_FILE_BYTES) throw new Refusal(`${file}: ${FILE_TOO_LARGE}`)
  const bytes = await readFile(file).catch(refuseFile(file))
  try {
    const experiment = decodeExperiment(bytes)
    const scene = toScene(experiment)
    const overlaps = scene.stepped ? [] : findOverlaps(scene)
    if (overlaps.length > 0) throw new Refusal(`${file}: ${describeOverlaps(experiment, overlaps)}`)
    return { experiment, scene }
  } catch (error) {
    throw error instanceof ExperimentError ? new Refusal(`${file}: ${error.message}`) : error
  }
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
