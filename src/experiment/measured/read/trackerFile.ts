// Tracker's own file. It is a tree of Java objects, each with a class and named properties.
import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { ExperimentError, quote } from '../../fault'
import { MAX_MAGNITUDE } from '../../limits'
import { cosine } from '../../../physics/elementary'
import { conversion, factorOf } from '../../units'
import { MAX_MEASURED_ROWS, rowAt, TOO_MANY_ROWS, type MotionFile } from '../motion'
import { merged } from './merge'

type Node = XmlElement

const inside = (node: Node | undefined) => node?.children.filter((child) => child instanceof XmlElement) ?? []
const propertyOf = (node: Node | undefined, name: string) =>
  inside(node).find(({ attributes }) => attributes.name === name)
const objectOf = (node: Node | undefined, name: string): Node | undefined => inside(propertyOf(node, name))[0]
const textOf = (node: Node | undefined, name: string) => propertyOf(node, name)?.text.trim() || undefined
const isOfClass = (node: Node | null, name: string) => node?.attributes.class?.endsWith(`.${name}`)

function numberOf(node: Node | undefined, name: string, usual?: number): number {
  const text = textOf(node, name)
  const value = Number(text ?? usual)
  if (Math.abs(value) <= MAX_MAGNITUDE) return value
  throw new ExperimentError(
    `Tracker’s ${quote(name)} is ${text === undefined ? 'missing' : quote(text)}. It must be a number.`
  )
}

/** An array's items are named `[0]`, `[1]` and so on, by their frames. Empty ones are left out. */
const framesOf = (node: Node | undefined) =>
  inside(propertyOf(node, 'framedata'))
    .map((item) => ({ frame: Number(/^\[(\d+)\]$/.exec(item.attributes.name)?.[1]), data: inside(item)[0] }))
    .filter(({ frame, data }) => frame >= 0 && data)
    .sort((a, b) => a.frame - b.frame)
    .filter(({ frame }, at, all) => frame !== all[at + 1]?.frame)

function sizeOf(unit: string, wanted: string): number {
  const scale = conversion(unit, wanted)
  if (!scale) throw new ExperimentError(`Tracker’s unit ${quote(unit)} cannot be turned into ${wanted}.`)
  return factorOf(scale)
}

function parse(text: string): Node {
  // Counting is far quicker than parsing.
  if (text.split('$FrameData"', MAX_MEASURED_ROWS + 2).length > MAX_MEASURED_ROWS + 1)
    throw new ExperimentError(TOO_MANY_ROWS)
  let panel
  try {
    panel = parseXml(text).root
  } catch {
    throw new ExperimentError('This Tracker file is damaged or cut short.')
  }
  if (isOfClass(panel, 'TrackerPanel')) return panel!
  throw new ExperimentError('This is not a Tracker file. In Tracker, save the tab as a .trk file.')
}

/** The axes as they were set in each frame where they changed. The video's y points down. */
function readAxes(panel: Node, metres: number) {
  const keys = framesOf(objectOf(panel, 'coords')).map(({ frame, data }) => {
    const [left, top, degrees, xScale, yScale] = ['xorigin', 'yorigin', 'angle', 'xscale', 'yscale'].map(
      (name) => numberOf(data, name)
    )
    return { frame, left, top, xScale, yScale, cos: cosine(degrees), sin: cosine(90 - degrees) }
  })
  if (keys.length === 0 || keys.some(({ xScale, yScale }) => !(xScale > 0 && yScale > 0) || xScale === 1))
    throw new ExperimentError(
      'The video has no scale, so its positions are only pixels. In Tracker, add a calibration stick.'
    )
  const keyFrames = Float64Array.from(keys, ({ frame }) => frame)
  return (frame: number, x: number, y: number) => {
    const { left, top, xScale, yScale, cos, sin } = keys[Math.max(0, rowAt(keyFrames, frame + 1) - 1)]
    const [right, up] = [(metres * (x - left)) / xScale, (metres * (top - y)) / yScale]
    return [right * cos + up * sin, up * cos - right * sin]
  }
}

/** Throws an `ExperimentError`. */
export function readTrackerFile(text: string): MotionFile {
  const panel = parse(text)
  const masses = inside(propertyOf(panel, 'tracks'))
    .flatMap(inside)
    .filter((track) => isOfClass(track, 'PointMass') && framesOf(track).length > 0)
  if (masses.length === 0)
    throw new ExperimentError('This Tracker file has no point mass with marked positions.')

  const unit = textOf(panel, 'length_unit') ?? ''
  const place = readAxes(panel, sizeOf(unit, 'm'))
  const clip = objectOf(panel, 'videoclip')
  // In ms.
  const [start, step] = [numberOf(clip, 'starttime', 0), numberOf(objectOf(panel, 'clipcontrol'), 'delta_t')]
  if (!(step > 0)) throw new ExperimentError('Tracker’s "delta_t", the time between frames, must be above 0.')
  const firstFrame = numberOf(clip, 'startframe', 0)
  const kilograms = sizeOf(textOf(panel, 'mass_unit') ?? '', 'kg')
  const isWeighed = masses.some((track) => numberOf(track, 'mass', 1) !== 1)

  const tracks = masses.map((track) => {
    const marks = framesOf(track)
    const places = marks.map(({ frame, data }) => place(frame, numberOf(data, 'x'), numberOf(data, 'y')))
    const mass = numberOf(track, 'mass', 1) * kilograms
    return {
      name: textOf(track, 'name') ?? '',
      ...(isWeighed && mass > 0 && { mass }),
      times: Float64Array.from(marks, ({ frame }) => (start + (frame - firstFrame) * step) / 1000),
      axes: [0, 1].map((axis) => Float64Array.from(places, (point) => point[axis]))
    }
  })
  return {
    runs: [{ name: '', ...merged(tracks) }],
    unit,
    remarks: isWeighed ? [] : ['Every mass is still Tracker’s 1, so none was taken.']
  }
}
