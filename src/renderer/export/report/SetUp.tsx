import { formatCount } from '../../../experiment/wording'
import { massOf, type Experiment } from '../../../experiment/experiment'
import { targetName } from '../../../experiment/names'
import type { Vector } from '../../../physics/vector'
import type { Picture } from '../../canvas/picture'
import { traitsOf } from '../../panels/results/sceneTraits'
import { ballColor } from '../../state/colors'
import { Dot } from '../../ui/Dot'
import { formatSetting, formatShort } from '../../numbers/formatNumber'
import { Figure } from './Figure'
import { wholeScene } from './scenes'
import { settingColumn, Table, textColumn } from './Table'

const MOST_ROWS = 40
/** Of a list that is too long to print, a few rows show what it is like. */
const SAMPLE_ROWS = 8

const firstOf = <Item,>(list: readonly Item[]) =>
  list.length > MOST_ROWS ? list.slice(0, SAMPLE_ROWS) : list
const inFile = (list: readonly unknown[], of: string) => ({
  count: list.length,
  of,
  where: 'The experiment’s file has them all.'
})
const pair = (vector: Vector) => `(${vector.map((part) => formatSetting(part)).join(', ')})`

const BOUNDARIES = { walls: 'with walls', open: 'open', periodic: 'wrapping around' }

export function SetUp({ view }: { view: Picture }) {
  const { experiment } = view
  return (
    <section>
      <h2>Set-up</h2>
      <Figure picture={wholeScene(view)}>The scene at the start.</Figure>
      <dl>
        {settingsOf(experiment).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {experiment.balls.length > MOST_ROWS && <Kinds experiment={experiment} />}
      {experiment.balls.length > 0 && <Balls experiment={experiment} />}
      <Others experiment={experiment} />
    </section>
  )
}

function settingsOf(experiment: Experiment): string[][] {
  const { arena, physics, stepped, stop } = experiment
  const traits = traitsOf(experiment)
  const size = `${formatSetting(arena.width)} × ${formatSetting(arena.height)} m`
  const steps = [
    `Frame by frame, ${formatSetting(stepped.timeStep)} s each`,
    stepped.response === 'reflect' && 'plain reflection',
    !stepped.positionCorrection && 'no position correction',
    !stepped.approachTest && 'no approach test'
  ]
  return [
    ['Arena', `${size}, ${BOUNDARIES[arena.boundary]}${physics.track ? ', on a track' : ''}`],
    physics.stick
      ? ['Between balls', 'They stick']
      : ['Restitution between balls', formatSetting(physics.restitution)],
    traits.walls && ['Restitution with walls', formatSetting(physics.wallRestitution)],
    ['Gravity', traits.gravity ? `${pair(physics.gravity)} m/s²` : 'None'],
    ['Solver', traits.stepped ? steps.filter(Boolean).join(', ') : 'Exact'],
    stop && [
      'Ends',
      stop.time === undefined
        ? `After collision ${stop.collisions} between balls`
        : `At ${formatSetting(stop.time)} s`
    ]
  ].filter((setting) => !!setting)
}

function Balls({ experiment }: { experiment: Experiment }) {
  const { physics } = experiment
  const balls = firstOf(experiment.balls)
  const names = balls.map(({ name }, index) => (
    <>
      <Dot color={ballColor(experiment, index)} />
      {name}
    </>
  ))
  const part = (title: string, unit: string, of: 'position' | 'velocity', axis: number) =>
    !(physics.track && axis === 1) &&
    settingColumn(
      title,
      unit,
      balls.map((ball) => ball[of][axis])
    )
  return (
    <Table
      whole={inFile(experiment.balls, 'balls')}
      columns={[
        textColumn('Ball', names),
        balls.some(({ kind }) => kind) &&
          textColumn(
            'Kind',
            balls.map(({ kind }) => kind)
          ),
        settingColumn(
          'Mass',
          'kg',
          balls.map((ball) => massOf(ball, physics))
        ),
        settingColumn(
          'Radius',
          'm',
          balls.map(({ radius }) => radius)
        ),
        part('x', 'm', 'position', 0),
        part('y', 'm', 'position', 1),
        part('vx', 'm/s', 'velocity', 0),
        part('vy', 'm/s', 'velocity', 1),
        ownRestitution(balls)
      ]}
    />
  )
}

const ownRestitution = (objects: readonly { restitution?: number }[]) =>
  objects.some(({ restitution }) => restitution !== undefined) &&
  settingColumn(
    'Own restitution',
    '',
    objects.map(({ restitution }) => restitution)
  )

/** What a crowd is made of, taken over all its balls. */
function Kinds({ experiment: { balls, physics } }: { experiment: Experiment }) {
  const byKind = new Map<string, number[][]>()
  for (const ball of balls) {
    const kind = ball.kind ?? 'Balls'
    if (!byKind.has(kind)) byKind.set(kind, [])
    byKind.get(kind)!.push([massOf(ball, physics), ball.radius, Math.hypot(...ball.velocity)])
  }
  const all = [...byKind]
  const kinds = firstOf(all)
  const range = (title: string, unit: string, at: number) => ({
    title,
    unit,
    cells: kinds.map(([, members]) => {
      const ends = [Math.min, Math.max].map((pick) =>
        members.reduce((end, each) => pick(end, each[at]), members[0][at])
      )
      return [...new Set(ends.map((end) => formatShort(end)))].join(' to ')
    })
  })
  return (
    <Table
      whole={inFile(all, 'kinds')}
      columns={[
        textColumn(
          'Kind',
          kinds.map(([kind]) => kind)
        ),
        { title: 'Number', cells: kinds.map(([, members]) => formatCount(members.length)) },
        range('Mass', 'kg', 0),
        range('Radius', 'm', 1),
        range('Speed', 'm/s', 2)
      ]}
    />
  )
}

function Others({ experiment }: { experiment: Experiment }) {
  const [walls, pegs] = [firstOf(experiment.walls), firstOf(experiment.pegs)]
  const [bursts, joined] = [firstOf(experiment.bursts), firstOf(experiment.joined)]
  const names = (kind: 'wall' | 'peg', list: readonly unknown[]) =>
    list.map((_, index) => targetName(experiment, { kind, index }))
  const places = (title: string, points: Vector[]) => ({ title, unit: 'm', cells: points.map(pair) })
  const members = (group: readonly string[]) =>
    firstOf(group).join(', ') + (group.length > MOST_ROWS ? ` and ${group.length - SAMPLE_ROWS} more` : '')
  return (
    <>
      {walls.length > 0 && (
        <Table
          whole={inFile(experiment.walls, 'walls')}
          columns={[
            textColumn('Wall', names('wall', walls)),
            places(
              'From',
              walls.map(({ from }) => from)
            ),
            places(
              'To',
              walls.map(({ to }) => to)
            ),
            ownRestitution(walls)
          ]}
        />
      )}
      {pegs.length > 0 && (
        <Table
          whole={inFile(experiment.pegs, 'pegs')}
          columns={[
            textColumn('Peg', names('peg', pegs)),
            places(
              'Centre',
              pegs.map(({ position }) => position)
            ),
            settingColumn(
              'Radius',
              'm',
              pegs.map(({ radius }) => radius)
            ),
            ownRestitution(pegs)
          ]}
        />
      )}
      {joined.length > 0 && (
        <Table
          whole={inFile(experiment.joined, 'groups')}
          columns={[textColumn('Joined at the start', joined.map(members))]}
        />
      )}
      {bursts.length > 0 && (
        <Table
          whole={inFile(experiment.bursts, 'bursts')}
          columns={[
            textColumn(
              'Burst between',
              bursts.map(({ balls }) => balls.join(' and '))
            ),
            settingColumn(
              'Time',
              's',
              bursts.map(({ time }) => time)
            ),
            settingColumn(
              'Energy',
              'J',
              bursts.map(({ energy }) => energy)
            )
          ]}
        />
      )}
    </>
  )
}
