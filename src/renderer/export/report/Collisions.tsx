import type { Focus } from '../../../experiment/recording/focus'
import { formatCount } from '../../../experiment/wording'
import { toScene } from '../../../experiment/toScene'
import type { Motion } from '../../../physics/collision'
import { LAB } from '../../../physics/measure/reference'
import type { Picture } from '../../canvas/picture'
import type { Plot } from '../../charts/plotsOnShow'
import { CollisionTable } from '../../panels/explain/CollisionTable'
import { describeCollision, describeSetting } from '../../panels/explain/describeCollision'
import { withContactsFirst } from '../../panels/explain/solve'
import { columnFormat } from '../../numbers/columnFormat'
import { runDrawing } from '../../panels/plots/runDrawing'
import { useDigits, useWorkspace } from '../../ui/useWorkspace'
import type { Findings } from '../worker/findings'
import { Figure, PlotFigure } from './Figure'
import { closeUp } from './scenes'
import { Table, textColumn, type Column } from './Table'

const LAB_FRAME = { name: 'the lab', before: LAB.velocity, after: LAB.velocity }

interface Props {
  view: Picture
  findings: Findings
}

export function Collisions({ view, findings }: Props) {
  const { studied, collisionCount } = findings
  const [first, ...others] = studied.map((study) => (
    <Study key={study.collision.number} view={view} findings={findings} {...study} />
  ))
  return (
    <section>
      <div data-short={collisionCount <= 12}>
        <h2>Collisions</h2>
        {collisionCount === 0 ? <p>There were none.</p> : <List view={view} findings={findings} />}
        {first && studied.length < collisionCount && (
          <p className="report-aside">
            In detail, {studied.length} of the {formatCount(collisionCount)}:
          </p>
        )}
        {first}
      </div>
      {others}
    </section>
  )
}

function List({ view: { experiment }, findings: { listed, collisionCount, noise, suitedSpeed } }: Props) {
  const digits = useDigits()
  const { track } = experiment.physics

  function beforeAndAfter(
    name: string,
    siUnit: string,
    noise: number,
    of: (motion: Motion) => number[]
  ): Column[] {
    const all = listed.flatMap(({ before, after }) => [...of(before), ...of(after)])
    const { unit, format } = columnFormat(digits, all, noise, siUnit)
    return (['before', 'after'] as const).map((when) => ({
      title: `${name} ${when}`,
      unit,
      cells: listed.map((collision) => of(collision[when]).map(format).join(', '))
    }))
  }

  return (
    <Table
      caption={`Kinetic energy and momentum${track ? '' : ' (x, y)'} of all the balls together.`}
      whole={{ count: collisionCount, of: 'collisions', where: 'The CSV export has them all.' }}
      columns={[
        { title: 'No.', cells: listed.map(({ number }) => number) },
        { title: 'Time', cells: listed.map(({ time }) => digits.time(time, suitedSpeed)) },
        textColumn('Who', listed, (collision) => describeCollision(collision, experiment)),
        ...beforeAndAfter('KE', 'J', noise.energy, ({ kinetic }) => [kinetic]),
        ...beforeAndAfter('p', 'kg·m/s', noise.momentum, ({ momentum }) =>
          digits.units.turned(momentum).slice(0, track ? 1 : 2)
        )
      ]}
    />
  )
}

function forcePlot({ experiment }: Picture, { noise, suitedSpeed }: Findings, focus: Focus): Plot {
  const source = {
    experiment,
    noise,
    suitedSpeed,
    focus,
    choice: undefined,
    series: undefined,
    errors: undefined
  }
  const { drawing } = runDrawing('force', {
    ...source,
    span: focus.to,
    range: { min: focus.from, max: focus.to }
  })
  return { label: `Force in collision ${focus.collision.number} against time`, drawing }
}

function Study({ view, findings, ...study }: Props & Findings['studied'][number]) {
  const digits = useDigits()
  const { app } = useWorkspace()
  const { experiment } = view
  const { collision } = study
  const { soft, time, contacts } = collision
  const subject = {
    experiment,
    scene: toScene(experiment),
    collision: withContactsFirst(collision),
    frame: LAB_FRAME
  }
  const setting = describeSetting(digits, collision)
  const form = experiment.physics.track ? 'track' : app.preferences.state.vectorForm
  return (
    <article>
      <h3>
        Collision {collision.number}{' '}
        <small>
          {describeCollision(collision, experiment)} at {digits.time(collision.time, findings.suitedSpeed)}
          {setting && `, ${setting}`}
        </small>
      </h3>
      <div className="report-study">
        <Figure picture={closeUp(view, study)} />
        <div>
          <CollisionTable subject={subject} form={form} />
          {soft && (
            <p>
              An impulse of {digits.quantity(contacts[0].impulse, 'N·s')} in{' '}
              {digits.quantity(time - soft.start, 's')}: a mean force of{' '}
              {digits.quantity(contacts[0].impulse / (time - soft.start), 'N')}, and a peak of{' '}
              {digits.quantity(soft.peakForce, 'N')}.
            </p>
          )}
        </div>
      </div>
      {study.frame.focus && <PlotFigure plot={forcePlot(view, findings, study.frame.focus)} />}
    </article>
  )
}
