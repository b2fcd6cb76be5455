import { useRef, useState, type KeyboardEvent } from 'react'
import { Header, ListBox, ListBoxItem, ListBoxSection, Text } from 'react-aria-components'
import type { Example } from '../../../experiment/examples/example'
import { openUntitled } from '../../files/opening'
import { SearchField } from '../../ui/TextField'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import './Gallery.css'
import { findExamples } from './search'
import { Thumbnail } from './Thumbnail'

export function Gallery() {
  const { app } = useWorkspace()
  const [search, setSearch] = useState('')
  const hideResults = useExperiment(({ view }) => view.hideResults)
  const groups = findExamples(search, hideResults)
  const list = useRef<HTMLDivElement>(null)

  async function openExample({ make, trails }: Example): Promise<void> {
    const experiment = make()
    const tab = experiment.assignment ? 'assignment' : 'notes'
    if (!(await openUntitled(app, experiment))) return
    app.layout.setDock('side', { open: true, tab })
    if (trails) app.show.setUntil(app.workspace.signal, 'trails', true)
  }

  function narrow(text: string): void {
    setSearch(text)
    list.current?.scrollTo(0, 0)
  }

  /** Down goes to the first example found, and Enter opens it. */
  function onSearchKey(event: KeyboardEvent): void {
    if (groups.length === 0 || event.nativeEvent.isComposing) return
    if (event.key === 'Enter') void openExample(groups[0].examples[0])
    else if (event.key === 'ArrowDown') list.current?.querySelector<HTMLElement>('[role=option]')?.focus()
    else return
    event.preventDefault()
  }

  return (
    <div className="stack gallery-frame">
      <div onKeyDownCapture={onSearchKey}>
        <SearchField value={search} onChange={narrow} />
      </div>
      <ListBox
        ref={list}
        className="gallery"
        aria-label="Examples"
        layout="grid"
        renderEmptyState={() => <p>No example has those words.</p>}
      >
        {groups.map(({ heading, examples }) => (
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
    </div>
  )
}
