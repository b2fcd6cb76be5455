import { useEffect, useMemo, useRef, useState } from 'react'
import type { Command } from '../commands/command'
import { contextMenuAt } from '../commands/contextMenu'
import type { ScreenPoint } from '../state/view/camera'
import { MenuPopover } from '../ui/Menu'
import { useWorkspace } from '../ui/useWorkspace'
import { listenForCanvasKeys } from './keyEvents'
import { pointerEvents } from './pointerEvents'
import { mountStage } from './stage'
import './SceneCanvas.css'

export function SceneCanvas() {
  const workspace = useWorkspace()
  const container = useRef<HTMLDivElement>(null)
  const anchor = useRef<HTMLDivElement>(null)
  const [menu, setMenu] = useState<{ at: ScreenPoint; sections: Command[][] }>()
  useEffect(() => mountStage(workspace, container.current!), [workspace])
  useEffect(() => listenForCanvasKeys(workspace, container.current!), [workspace])
  const events = useMemo(
    () =>
      pointerEvents(workspace, (pointer, earlier) =>
        setMenu({ at: pointer.screen, sections: contextMenuAt(workspace, pointer, earlier) })
      ),
    [workspace]
  )

  return (
    <>
      <div
        ref={container}
        className="scene-canvas"
        role="application"
        aria-label="Scene"
        tabIndex={0}
        {...events}
      />
      <div ref={anchor} style={{ position: 'absolute', left: menu?.at.x, top: menu?.at.y }} />
      {menu && (
        <MenuPopover
          label="Scene"
          sections={menu.sections}
          triggerRef={anchor}
          placement="bottom start"
          isOpen
          onOpenChange={() => setMenu(undefined)}
        />
      )}
    </>
  )
}
