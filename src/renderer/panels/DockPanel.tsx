import { useEffect } from 'react'
import { Panel, usePanelRef } from 'react-resizable-panels'
import { useStore } from 'zustand'
import { layoutStore, setDock, type Dock } from '../state/layout'
import { Tabs, type TabEntry } from '../ui/Tabs'

interface Props {
  dock: Dock
  label: string
  tabs: readonly TabEntry[]
  /** In pixels. Dragged below `minSize`, the panel closes. */
  defaultSize: number
  minSize: number
}

export function DockPanel({ dock, label, tabs, ...sizes }: Props) {
  const { open, tab } = useStore(layoutStore, (layout) => layout[dock])
  const panel = usePanelRef()
  useEffect(() => (open ? panel.current?.expand() : panel.current?.collapse()), [open, panel])
  return (
    <Panel
      {...sizes}
      panelRef={panel}
      collapsible
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }) => setDock(dock, { open: inPixels > 0 })}
    >
      {open && <Tabs label={label} tabs={tabs} selected={tab} onSelect={(tab) => setDock(dock, { tab })} />}
    </Panel>
  )
}
