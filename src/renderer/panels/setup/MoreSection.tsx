import { ChevronRight } from 'lucide-react'
import { useStore } from 'zustand'
import { setPhysics } from '../../../experiment/edits/arena'
import { renameBall } from '../../../experiment/edits/balls'
import { soleObject } from '../../../experiment/edits/objects'
import { tryEdit } from '../../state/checkedEdits'
import { selectionStore } from '../../state/selection'
import { DraftField } from '../../ui/DraftField'
import { QuantityField } from '../../ui/QuantityField'
import { useExperiment } from '../../ui/useExperiment'

/** What a two-ball collision does not need. */
export function MoreSection() {
  const density = useExperiment(({ physics }) => physics.density)
  const sole = soleObject(useStore(selectionStore))
  const name = useExperiment(({ balls }) => (sole?.list === 'balls' ? balls[sole.index]?.name : undefined))
  return (
    <details className="setup-more">
      <summary>
        <ChevronRight aria-hidden />
        <b>More</b>
        {name ? 'Density, name' : 'Density'}
      </summary>
      <div className="setup-pair">
        <QuantityField
          label="Density"
          value={density}
          unit="kg/m²"
          positive
          onCommit={(density) => tryEdit('change density', (e) => setPhysics(e, { density }))}
        />
        {sole && name && (
          <DraftField
            label="Ball’s name"
            text={name}
            onCommit={(text) => tryEdit('rename', (e) => renameBall(e, sole.index, text.trim()))}
          />
        )}
      </div>
    </details>
  )
}
