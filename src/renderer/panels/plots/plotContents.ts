import type { Points } from '../../../experiment/recording/lines/line'
import type { Curve } from '../../charts/drawing'
import {
  chosenBalls,
  hasOverlay,
  isOfRegions,
  PLOTS,
  type PlotName,
  type RegionPlot
} from '../../run/plotChoice'
import { ballColor } from '../../state/colors'
import { traitsOf } from '../../../experiment/traits'
import { ballStroke, BOLD, DASHED, THIN, twinsBefore } from '../../charts/strokes'
import type { Builder, Key, PlotContents, PlotSource } from './builder'
import { buildForce, buildLinks, contactContents } from './forceContents'
import { regionContents } from './regionContents'

/** Among more balls than this, their totals dwarf any one ball's line. */
const CROWD = 30

const CONSTANT_HINT = 'The sum of the ledger, which stays constant'

export function plotContents(plot: PlotName, source: PlotSource): PlotContents {
  const { experiment, choice, series } = source
  if (plot === 'force' && source.focus) return contactContents(experiment, source.focus, choice)
  const indices = chosenBalls(plot, choice, experiment)
  const colors = indices.map((index) => ballColor(experiment, index))
  const balls = indices.map((index, at) => ({
    index,
    name: experiment.balls[index].name,
    color: colors[at],
    twin: twinsBefore(colors, at)
  }))
  const keys: Key[] = []
  const curves: Curve[] = []
  const build = isOfRegions(plot) ? buildRegions(plot) : BUILDS[plot]
  build({
    ...source,
    hasBallLines: balls.length > 0,
    dwarfed: balls.length > 0 && experiment.balls.length > CROWD,
    key(id, label, color, stroke, hint, onByDefault = true) {
      keys.push({ id, label, color, stroke, hint, on: choice?.switched?.[id] ?? onByDefault })
      return keys.at(-1)!
    },
    line(points, { id, on, label, color, stroke }) {
      if (on && points) curves.push({ label, color, stroke, points, isY: id === 'y' })
    },
    eachBall(quantity, suffix = '', dotted = false, more) {
      const isY = quantity.endsWith('Y')
      for (const { index, name, color, twin } of balls) {
        const points = series?.balls.get(index)?.[quantity]
        if (points)
          curves.push({ label: name + suffix, color, stroke: ballStroke(twin, dotted), points, isY, ...more })
      }
    }
  })
  return { keys, balls, curves }
}

const buildRegions =
  (plot: RegionPlot) =>
  ({ key, line, experiment, series }: Builder) => {
    const lines = regionContents(plot, experiment, series?.regions)
    for (const { id, label, color, stroke, hint, points } of lines)
      line(points, key(id, label, color, stroke, hint))
  }

const BUILDS: Record<Exclude<PlotName, RegionPlot>, (builder: Builder) => void> = {
  energy: buildEnergy,
  momentum: buildMomentum,
  position: (builder) => buildParts(builder, 'position'),
  velocity: (builder) => buildParts(builder, 'velocity'),
  // It has only the measured points, which these keys switch.
  residual({ key, experiment }) {
    if (experiment.physics.track) return
    key('x', 'x ●', 'text', { ...THIN, width: 0 }, 'The part along x')
    key('y', 'y ○', 'text', { ...THIN, width: 0 }, 'The part along y')
  },
  spin: ({ eachBall }) => eachBall('spin'),
  roll: (builder) => buildParts(builder, 'roll'),
  force: buildForce,
  tension: buildLinks('tension'),
  length: buildLinks('length'),
  angular({ key, line, series, experiment }) {
    const hint = `Anticlockwise is positive${experiment.physics.spin ? '. It includes the balls’ spin' : ''}`
    const about = series?.reference === 'lab' ? 'about (0, 0)' : 'about the frame’s origin'
    line(series?.angularMomentum, key('all', `All balls, ${about}`, 'text', BOLD, hint))
  },
  error({ key, line, errors, experiment }) {
    const hint = 'The greatest distance of a ball from where the exact solver has it'
    line(errors?.largest, key('largest', 'Largest', 'text', BOLD, hint))
    if (experiment.balls.length < 2) return
    line(
      errors?.typical,
      key('typical', 'Typical', 'text-muted', THIN, 'The root mean square of all the balls’')
    )
  }
}

/** By the ids of their keys. */
const ENERGY_LINES = {
  kinetic: ['Kinetic', 'text', BOLD, 'The kinetic energy of all the balls'],
  travel: ['Travel', 'text-soft', THIN, 'The part of it in their motion from place to place'],
  spin: ['Spin', 'accent-text', THIN, 'The part of it in their own turning'],
  potential: ['Potential', 'ball-2', BOLD, 'Their potential energy under gravity'],
  elastic: ['Elastic', 'ball-4', BOLD, 'What springs and squashed balls hold'],
  lost: ['Lost', 'ball-3', THIN, 'What collisions have taken'],
  friction: ['Friction', 'danger', THIN, 'What friction has taken'],
  pockets: ['Pockets', 'ball-4', THIN, 'What balls had as they fell in pockets'],
  work: ['Work', 'ball-5', THIN, 'What moving walls have done on the balls'],
  heat: ['Heat', 'ball-1', THIN, 'What hot and cold walls have given the balls'],
  accounted: ['Accounted for', 'text-muted', DASHED, CONSTANT_HINT]
} as const

function buildEnergy({ key, line, eachBall, dwarfed, experiment, series }: Builder): void {
  const { gravity, elastic, bursts, stepped, spin, friction, pockets, work, heat } = traitsOf(experiment)
  const totals = series?.totals
  function add(id: keyof typeof ENERGY_LINES, points: Points | undefined, on = !dwarfed): void {
    const [label, color, stroke, hint] = ENERGY_LINES[id]
    line(points, key(id, id === 'lost' && friction ? 'Collisions' : label, color, stroke, hint, on))
  }
  add('kinetic', totals?.kinetic)
  if (spin) add('travel', totals?.travel)
  if (spin) add('spin', totals?.rotational)
  if (gravity) add('potential', totals?.potential)
  if (elastic) add('elastic', totals?.elastic)

  const { restitution, wallRestitution, stick } = experiment.physics
  const lost = totals?.impacts ?? totals?.dissipated
  // Taking friction's part away leaves some rounding.
  const hasLost = totals && lost!.values.at(-1)! > 1e-9 * totals.dissipated.values.at(-1)!
  const loses = restitution < 1 || wallRestitution < 1 || stick || hasLost
  const on = !dwarfed && !hasOverlay(experiment)
  if (loses) add('lost', lost, on)
  if (friction) add('friction', totals?.friction, on)
  if (pockets) add('pockets', totals?.removed, on)
  if (work) add('work', totals?.work, on)
  if (heat) add('heat', totals?.heat, on)
  // Otherwise it would only lie hidden under the kinetic energy.
  if (loses || elastic || friction || pockets || gravity || bursts || stepped || work || heat)
    add('accounted', totals?.accountedEnergy, on)
  eachBall('kinetic')
}

function buildMomentum({ key, line, eachBall, dwarfed, hasBallLines, experiment, series }: Builder): void {
  const { track, gravity, walls, stepped, table, pockets } = traitsOf(experiment)
  const x = key('x', track ? 'Balls' : 'x', 'text', BOLD, 'The momentum of all the balls, along x')
  const y = !track && key('y', 'y', 'ball-2', BOLD, 'The momentum of all the balls, along y')
  // Here x and y switch the single balls' lines too, so the totals need a switch of their own.
  if (!dwarfed || key('totals', 'Totals', 'text', BOLD, 'The lines of all the balls together', false).on) {
    const alone = !hasOverlay(experiment)
    // The balls' lines add up to x and y, but not to the size, which would only crowd them.
    const hint = 'The magnitude of their total momentum'
    const size = !track && key('size', 'Size', 'ball-3', THIN, hint, alone && !hasBallLines)
    const moreThanWalls =
      gravity ||
      experiment.links.length > 0 ||
      stepped ||
      table ||
      pockets ||
      (series?.reference ?? 'lab') !== 'lab'
    const label = moreThanWalls ? 'Accounted for' : 'Walls included'
    const accounted =
      (walls || moreThanWalls) && key('accounted', label, 'text-muted', DASHED, CONSTANT_HINT, alone).on
    const parts = [
      [x, 'momentumX', 'accountedX'],
      [y, 'momentumY', 'accountedY'],
      [size, 'momentumSize', 'accountedSize']
    ] as const
    for (const [part, quantity] of parts) if (part) line(series?.totals[quantity], part)
    for (const [part, , quantity] of accounted ? parts : []) {
      if (!part) continue
      line(series?.totals[quantity], {
        ...part,
        label: `${part.label}, ${label.toLowerCase()}`,
        stroke: DASHED
      })
    }
  }
  if (track || x.on) eachBall('momentumX', track ? '' : ' x')
  if (y && y.on) eachBall('momentumY', ' y', x.on)
}

function buildParts({ key, eachBall, experiment }: Builder, plot: 'position' | 'velocity' | 'roll'): void {
  const [alongX, alongY] = PLOTS[plot].ofBall
  if (experiment.physics.track) return eachBall(plot === 'roll' ? alongY : alongX)
  const x = key('x', 'x', 'text', THIN, 'The part along x')
  const y = key('y', 'y', 'text', ballStroke(0, x.on), 'The part along y')
  if (x.on) eachBall(alongX, ' x')
  if (y.on) eachBall(alongY, ' y', x.on)
}
