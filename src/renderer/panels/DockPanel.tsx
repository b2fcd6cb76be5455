import { useEffect, useState } from 'react'
import { Panel, usePanelRef } from 'react-resizable-panels'
import type { Dock } from '../state/layout'
import { Tabs, type TabEntry } from '../ui/Tabs'
import { useSimpleView, useStore, useWorkspace } from '../ui/useWorkspace'

interface Props {
  dock: Dock
  label: string
  tabs: readonly TabEntry[]
  /** In pixels. Dragged below `minSize`, the panel closes. */
  defaultSize: number
  minSize: number
}

/** Large type would grow the panels at the canvas's cost, so they shrink to about the room that they had. */
const SIZE_IN_LARGE_TYPE = { side: 0.9, bottom: 0.76 }

export function DockPanel({ dock, label, tabs, defaultSize, minSize }: Props) {
  const { app } = useWorkspace()
  const open = useStore(app.layout, (layout) => layout[dock].open)
  const tab = useStore(app.layout, (layout) => layout[dock].tab)
  const simple = useSimpleView()

  const panel = usePanelRef()
  const [atLaunch] = useState(() => app.layout.state[dock])
  useEffect(() => {
    if (!open) panel.current?.collapse()
    else if (panel.current?.isCollapsed()) panel.current.resize(app.layout.state[dock].size ?? defaultSize)
  }, [app, open, panel, dock, defaultSize])
  useEffect(() => {
    return app.preferences.subscribe(({ largeType }, before) => {
      if (largeType === before.largeType) return
      const factor = SIZE_IN_LARGE_TYPE[dock] ** (largeType ? 1 : -1)
      const size = Math.max(factor * (app.layout.state[dock].size ?? defaultSize), minSize)
      app.layout.setDock(dock, { size })
      if (!panel.current?.isCollapsed()) panel.current?.resize(size)
    })
  }, [app, panel, dock, defaultSize, minSize])

  const shown = tabs.filter(({ advanced }) => !(simple && advanced))
  const selected = shown.some(({ id }) => id === tab) ? tab : shown[0].id
  return (
    <Panel
      id={dock}
      defaultSize={atLaunch.open ? (atLaunch.size ?? defaultSize) : 0}
      minSize={minSize}
      panelRef={panel}
      collapsible
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }) =>
        app.layout.setDock(dock, inPixels > 0 ? { open: true, size: inPixels } : { open: false })
      }
    >
      {open && (
        <section className="dock" aria-label={label}>
          <Tabs
            label={label}
            tabs={shown}
            selected={selected}
            onSelect={(tab) => app.layout.setDock(dock, { tab })}
          />
        </section>
      )}
    </Panel>
  )
}
