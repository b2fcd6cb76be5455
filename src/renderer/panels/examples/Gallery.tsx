import { Header, ListBox, ListBoxItem, ListBoxSection, Text } from 'react-aria-components'
import { EXAMPLE_GROUPS } from '../../../experiment/examples/catalog'
import type { Example } from '../../../experiment/examples/example'
import { openUntitled } from '../../files/opening'
import { useWorkspace } from '../../ui/useWorkspace'
import './Gallery.css'
import { Thumbnail } from './Thumbnail'

export function Gallery() {
  const { app } = useWorkspace()
  async function openExample({ make, trails }: Example): Promise<void> {
    const experiment = make()
    const tab = experiment.assignment ? 'assignment' : 'notes'
    if (!(await openUntitled(app, experiment))) return
    app.layout.setDock('side', { open: true, tab })
    if (!trails || app.show.state.trails) return
    // They were not the user's choice, so they go with the example.
    app.show.set({ trails })
    app.workspace.signal.addEventListener('abort', () => app.show.set({ trails: false }))
  }
  return (
    <ListBox className="gallery" aria-label="Examples" layout="grid" autoFocus="first">
      {EXAMPLE_GROUPS.map(({ heading, examples }) => (
        <ListBoxSection key={heading}>
          <Header>{heading}</Header>
          {examples.map((example) => (
            <ListBoxItem
              key={example.title}
              textValue={example.title}
              onAction={() => void openExample(example)}
            >
              <Thumbnail example={example} />
              <Text slot="label">{example.title}</Text>
              <Text slot="description">{example.summary}</Text>
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  )
}
