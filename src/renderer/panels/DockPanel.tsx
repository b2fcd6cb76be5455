import { Maximize2, Minimize2 } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { Panel, usePanelRef } from 'react-resizable-panels'
import { isSealed } from '../../experiment/assignment/assignment'
import { wholeWindowCommand } from '../commands/view'
import type { Dock } from '../state/layout'
import { CommandButton } from '../ui/CommandButton'
import { Tabs, type TabEntry } from '../ui/Tabs'
import { useSimpleView, useStore, useWorkspace, useExperiment } from '../ui/useWorkspace'
import { useAskedRoom } from './useAskedRoom'

interface Props {
  dock: Dock
  label: string
  tabs: readonly TabEntry[]
  /** In pixels. Dragged below `minSize`, the panel closes. */
  defaultSize: number
  minSize: number
  /** Where the layout keeps the size. */
  sizeKey?: 'size' | 'uprightSize'
}

/** Large type would grow the panels at the canvas's cost, so they shrink to about the room that they had. */
const SIZE_IN_LARGE_TYPE = { side: 0.9, bottom: 0.76 }

/** In pixels: the bars, and a little over the least that the canvas takes. */
const ABOVE_QUESTIONS = 480

export function DockPanel({ dock, label, tabs, defaultSize, minSize, sizeKey = 'size' }: Props) {
  const { app } = useWorkspace()
  const open = useStore(app.layout, (layout) => layout[dock].open)
  const tab = useStore(app.layout, (layout) => layout[dock].tab)
  const simple = useSimpleView()

  const panel = usePanelRef()
  const [atLaunch] = useState(() => app.layout.state[dock])
  /** The size that the panel has been given. Until then, as a tablet turns, what it measures means nothing. */
  const sizedBy = useRef(sizeKey)
  useEffect(() => {
    // The group takes a frame to lay itself out the other way.
    const isTurning = sizedBy.current !== sizeKey
    function fit() {
      sizedBy.current = sizeKey
      if (!open) panel.current?.collapse()
      else if (isTurning || panel.current?.isCollapsed())
        panel.current?.resize(app.layout.state[dock][sizeKey] ?? defaultSize)
    }
    if (!isTurning) return fit()
    const frame = requestAnimationFrame(fit)
    return () => cancelAnimationFrame(frame)
  }, [app, open, panel, dock, defaultSize, sizeKey])
  useEffect(() => {
    return app.preferences.subscribe(({ largeType }, before) => {
      if (largeType === before.largeType) return
      const factor = SIZE_IN_LARGE_TYPE[dock] ** (largeType ? 1 : -1)
      const size = Math.max(factor * (app.layout.state[dock][sizeKey] ?? defaultSize), minSize)
      app.layout.setDock(dock, { [sizeKey]: size })
      if (!panel.current?.isCollapsed()) panel.current?.resize(size)
    })
  }, [app, panel, dock, defaultSize, minSize, sizeKey])

  const asked = useStore(app.layout.room, ({ asks }) => Math.max(0, ...Object.values(asks)))
  useAskedRoom(panel, asked, dock === 'bottom' && open)
  // Under the canvas, a student's questions have the room of the results that are not there yet.
  useAskedRoom(
    panel,
    useExperiment(isSealed) ? innerHeight - ABOVE_QUESTIONS : 0,
    sizeKey === 'uprightSize' && open
  )
  const isWhole = useStore(app.layout.room, ({ isWhole }) => dock === 'bottom' && isWhole)

  // As text, so that an edit redraws the panel only if it changes which tabs there are.
  const wanted = useExperiment((e) => tabs.map(({ isFor }) => +(isFor?.(e) ?? true)).join(''))
  const shown = tabs.filter(({ advanced }, at) => wanted[at] === '1' && !(simple && advanced))
  const selected = shown.some(({ id }) => id === tab) ? tab : shown[0].id
  return (
    <Panel
      id={dock}
      defaultSize={atLaunch.open ? (atLaunch[sizeKey] ?? defaultSize) : 0}
      minSize={minSize}
      panelRef={panel}
      collapsible
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }) =>
        sizedBy.current === sizeKey &&
        app.layout.setDock(dock, inPixels > 0 ? { open: true, [sizeKey]: inPixels } : { open: false })
      }
    >
      {open && (
        <section className="dock" aria-label={label} data-whole={isWhole || undefined}>
          <Tabs
            label={label}
            tabs={shown}
            selected={selected}
            onSelect={(tab) => app.layout.setDock(dock, { tab })}
          />
          {dock === 'bottom' && (
            <CommandButton
              command={wholeWindowCommand}
              className="dock-whole"
              icon={isWhole ? Minimize2 : Maximize2}
              iconOnly
            />
          )}
        </section>
      )}
    </Panel>
  )
}
