import { renameBall } from '../../../experiment/edits/balls'
import type { Experiment } from '../../../experiment/experiment'
import { ballColor } from '../../state/colors'
import { DraftField } from '../../ui/DraftField'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import { editBalls } from './ballQuantities'
import { OwnRestitution } from './OwnRestitution'
import { sharedValue } from './sharedValue'

export function BallDetails({ experiment, indices }: { experiment: Experiment; indices: readonly number[] }) {
  const workspace = useWorkspace()
  const { ink } = useStore(workspace.app.theme)
  const balls = indices.map((index) => experiment.balls[index])
  const [kind, color] = (['kind', 'color'] as const).map((key) =>
    sharedValue(balls, (ball) => ball[key] ?? '')
  )
  const paint = (value: string | undefined, series?: string) =>
    editBalls(workspace, 'change colour', { indices, key: 'color', value }, series)

  function typeColor(text: string) {
    const digits = text.trim().replace(/^#/, '').toLowerCase()
    if (!/^([0-9a-f]{6})?$/.test(digits)) return 'Type #rrggbb, or nothing.'
    return paint(digits ? `#${digits}` : undefined)
  }

  return (
    <>
      <div className="setup-pair">
        {indices.length === 1 && (
          <DraftField
            label="Name"
            text={balls[0].name}
            onCommit={(text) =>
              workspace.document.commit('rename', (e) => renameBall(e, indices[0], text.trim()))
            }
          />
        )}
        <div className="setup-color">
          <DraftField
            label="Colour"
            text={color ?? ''}
            placeholder={color === undefined ? 'Mixed' : 'Automatic'}
            onCommit={typeColor}
          />
          <input
            type="color"
            aria-label="Pick a colour"
            value={ink(ballColor(experiment, indices[0]))}
            onChange={({ target: { value } }) =>
              workspace.turns.inOrder(() => paint(value, `colour ${indices[0]}`), 'colour')
            }
          />
        </div>
        <DraftField
          label="Kind"
          text={kind ?? ''}
          placeholder={kind === undefined ? 'Mixed' : 'None'}
          onCommit={(text) =>
            editBalls(workspace, 'change kind', { indices, key: 'kind', value: text.trim() || undefined })
          }
        />
      </div>
      <OwnRestitution experiment={experiment} list="balls" indices={indices} />
    </>
  )
}
