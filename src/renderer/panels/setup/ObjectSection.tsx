import type { ReactNode } from 'react'
import { listBalls } from '../../../experiment/edits/outcome'
import { COLUMNS } from '../../../experiment/edits/values'
import type { Column } from '../../../experiment/setup/columns'
import { KINDS, thingsIn, type List } from '../../../experiment/setup/kinds'
import { OWN_COLUMNS, ownColumns, shownColumns } from '../../../experiment/tables/ballColumns'
import { capitalised, counted, MOST_NAMED } from '../../../experiment/wording'
import { ballColor } from '../../state/colors'
import { Checkbox } from '../../ui/Checkbox'
import { Fold } from '../../ui/Fold'
import { Section } from '../../ui/Section'
import { useWorkspace } from '../../ui/useWorkspace'
import { AimFields } from './AimFields'
import { commonValue } from './Control'
import { LinkSection } from './LinkSection'
import { hasSlider, OwnValue } from './OwnValue'
import { PairActions } from './PairActions'
import { SwingFields } from './SwingFields'
import { typeValue } from './typeValue'
import { suited, Values, type Picked } from './Values'
import { ACTING_COLUMNS, WallActs } from './WallActs'

const BALL_DETAILS = ['look', 'given'].flatMap((role) =>
  [COLUMNS.balls.name, ...OWN_COLUMNS].filter(({ field }) => field!.role === role)
)

type Props = Picked<List> & { aside: ReactNode }

/** The values of the selected objects of one kind. */
export function ObjectSection({ aside, ...picked }: Props) {
  const { experiment, list, indices } = picked
  if (list === 'balls') return <BallSection aside={aside} {...picked} />
  if (list === 'links') return <LinkSection aside={aside} {...picked} list={list} />
  const { noun } = KINDS[list]
  const name = thingsIn(experiment, list)[indices[0]].name ?? indices[0] + 1
  const { name: naming, ...others } = COLUMNS[list]
  const plain = Object.values(others).filter((column) => !ACTING_COLUMNS.includes(column))
  return (
    <Section
      title={indices.length === 1 ? `${capitalised(noun)} ${name}` : counted(indices.length, noun)}
      aside={aside}
    >
      {list === 'walls' && <WallActs {...picked} />}
      <Details {...picked} columns={[...plain, ...(naming ? [naming] : [])]} />
    </Section>
  )
}

function BallSection({ aside, ...picked }: Props) {
  const workspace = useWorkspace()
  const { experiment, list, indices } = picked
  const sole = indices.length === 1
  const names = listBalls(experiment, indices)
  const followArea = (follows: boolean) =>
    typeValue(workspace, experiment, { list, indices, key: 'mass', value: undefined, keepsValue: !follows })
  return (
    <Section
      title={sole ? `Ball ${names}` : indices.length > MOST_NAMED ? names : `Balls ${names}`}
      color={sole ? ballColor(experiment, indices[0]) : undefined}
      aside={aside}
    >
      {!sole && <PairActions indices={indices} />}
      <Values
        {...picked}
        columns={[
          ...shownColumns(experiment.physics).filter(({ key, write }) => write && key !== 'name'),
          // A vector's two parts stay on one line.
          ...ownColumns(experiment, ({ isMotion }) => !!isMotion).toSorted(
            (a, b) => (a.axis ?? 2) - (b.axis ?? 2)
          )
        ]}
      />
      <SwingFields {...picked} />
      {!experiment.view.simple && (
        <div className="row setup-folds">
          <Checkbox
            label="Mass follows area"
            checked={commonValue(indices, (i) => experiment.balls[i].mass === undefined)}
            onChange={(follows) => workspace.edits.askTo(() => followArea(follows))}
          />
          <Fold
            title="Details"
            summary={sole ? `${experiment.physics.track ? 'Name, colour' : 'Aim, name'}…` : 'Kind, colour…'}
          >
            {sole && <AimFields experiment={experiment} index={indices[0]} />}
            <Details {...picked} columns={BALL_DETAILS} />
          </Fold>
        </div>
      )}
    </Section>
  )
}

function Details({ columns, ...picked }: Picked<List> & { columns: readonly Column[] }) {
  const shown = suited(picked, columns).filter(
    ({ key, field }) => !field?.idle?.(picked.experiment) && (key !== 'name' || picked.indices.length === 1)
  )
  return (
    <>
      <Values {...picked} columns={shown.filter((column) => !hasSlider(column))} />
      {shown.filter(hasSlider).map((column) => (
        <OwnValue key={column.key} column={column} {...picked} />
      ))}
    </>
  )
}
