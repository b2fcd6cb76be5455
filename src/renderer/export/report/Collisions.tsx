import { toScene } from '../../../experiment/toScene'
import type { Collision } from '../../../physics/collision'
import { LAB } from '../../../physics/measure/reference'
import type { Picture } from '../../canvas/picture'
import { CollisionTable } from '../../panels/explain/CollisionTable'
import { describeCollision } from '../../panels/explain/describeCollision'
import { withContactsFirst } from '../../panels/explain/solve'
import { formatTime } from '../../panels/run/formatTime'
import { preferenceStore } from '../../state/preferences'
import { formatSetting } from '../../ui/formatNumber'
import type { Findings } from '../worker/findings'
import { Figure } from './Figure'
import { closeUp } from './scenes'
import { resultColumn, Table, textColumn } from './Table'

const LAB_FRAME = { name: 'the lab', before: LAB.velocity, after: LAB.velocity }

export function Collisions({ view, findings }: { view: Picture; findings: Findings }) {
  const { experiment } = view
  const { listed, studied, collisionCount, noise, suitedSpeed } = findings
  const { track } = experiment.physics
  const scene = toScene(experiment)
  const each = <Cell,>(of: (collision: Collision) => Cell) => listed.map(of)
  const kinetic = (when: 'before' | 'after') =>
    resultColumn(
      `KE ${when}`,
      'J',
      each((collision) => [collision[when].kinetic]),
      noise.energy
    )
  const momentum = (when: 'before' | 'after') =>
    resultColumn(
      `p ${when}`,
      'kg·m/s',
      each((collision) => collision[when].momentum.slice(0, track ? 1 : 2)),
      noise.momentum
    )
  return (
    <section>
      <h2>Collisions</h2>
      {collisionCount === 0 ? (
        <p>There were none.</p>
      ) : (
        <Table
          caption={`Kinetic energy and momentum${track ? '' : ' (x, y)'} of all the balls together.`}
          whole={{ count: collisionCount, of: 'collisions', where: 'The CSV export has them all.' }}
          columns={[
            { title: 'No.', cells: each(({ number }) => number) },
            resultColumn(
              'Time',
              's',
              each(({ time }) => [time])
            ),
            textColumn(
              'Who',
              each((collision) => describeCollision(collision, experiment))
            ),
            kinetic('before'),
            kinetic('after'),
            momentum('before'),
            momentum('after')
          ]}
        />
      )}
      {studied.map(({ collision, frame }, at) => (
        <article key={collision.number}>
          {at === 0 && studied.length < collisionCount && (
            <p className="report-aside">
              Collisions in detail: {studied.length} of the {collisionCount.toLocaleString('en')}.
            </p>
          )}
          <h3>
            Collision {collision.number}{' '}
            <small>
              {describeCollision(collision, experiment)} at {formatTime(collision.time, suitedSpeed)}
              {collision.kind === 'bounce' && `, e = ${formatSetting(collision.restitution)}`}
            </small>
          </h3>
          <div className="report-study">
            <Figure picture={closeUp(view, frame, collision)} />
            <div>
              <CollisionTable
                subject={{ experiment, scene, collision: withContactsFirst(collision), frame: LAB_FRAME }}
                form={track ? 'track' : preferenceStore.getState().vectorForm}
                concealed={false}
              />
            </div>
          </div>
        </article>
      ))}
    </section>
  )
}
