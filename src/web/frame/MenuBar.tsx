import { useEffect, useRef, useState } from 'react'
import { Button, MenuTrigger, Toolbar } from 'react-aria-components'
import { AttachedMenu, type Entry } from '../../renderer/ui/MenuList'
import './MenuBar.css'

export function MenuBar({ menus, onOpen }: { menus: readonly Entry[]; onOpen(): void }) {
  const [open, setOpen] = useState<string>()
  const bar = useRef<HTMLDivElement>(null)

  // An open menu covers the page, so the bar itself does not hear the pointer pass from one title to the next.
  useEffect(() => {
    if (!open) return
    function follow({ clientX: x, clientY: y }: PointerEvent): void {
      for (const title of bar.current!.querySelectorAll('button')) {
        const { left, right, bottom } = title.getBoundingClientRect()
        if (x >= left && x < right && y < bottom) setOpen(title.value)
      }
    }
    addEventListener('pointermove', follow)
    return () => removeEventListener('pointermove', follow)
  }, [open])

  function toggle(id: string, isOpen: boolean): void {
    setOpen(isOpen ? id : undefined)
    if (isOpen) onOpen()
  }

  return (
    <Toolbar className="menu-bar" aria-label="Menus" ref={bar}>
      {menus.map((menu) => (
        <MenuTrigger
          key={menu.id}
          isOpen={open === menu.id}
          onOpenChange={(isOpen) => toggle(menu.id, isOpen)}
        >
          <Button value={menu.id} aria-label={`${menu.label} menu`}>
            {menu.label}
          </Button>
          <AttachedMenu {...menu} />
        </MenuTrigger>
      ))}
    </Toolbar>
  )
}
