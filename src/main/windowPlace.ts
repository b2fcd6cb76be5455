import { writeFileSync } from 'atomically'
import { app, screen, type BrowserWindow } from 'electron'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean()
})

const placeFile = () => join(app.getPath('userData'), 'window.json')

/** Where the window last was, pulled onto a screen that is there now. Undefined at a first start. */
export function lastPlace(): z.infer<typeof placeSchema> | undefined {
  try {
    const { bounds, maximized } = placeSchema.parse(JSON.parse(readFileSync(placeFile(), 'utf8')))
    const room = screen.getDisplayMatching(bounds).workArea
    const width = Math.min(bounds.width, room.width)
    const height = Math.min(bounds.height, room.height)
    const x = Math.max(room.x, Math.min(bounds.x, room.x + room.width - width))
    const y = Math.max(room.y, Math.min(bounds.y, room.y + room.height - height))
    return { bounds: { x, y, width, height }, maximized }
  } catch {
    return undefined
  }
}

export function rememberPlace(window: BrowserWindow): void {
  const placeNow = () => ({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
  let place = placeNow()
  const note = () => (place = placeNow())
  window.on('resize', note).on('move', note).on('maximize', note).on('unmaximize', note)
  window.on('closed', () => {
    try {
      writeFileSync(placeFile(), JSON.stringify(place))
    } catch {
      // A full disk must not keep the window from closing.
    }
  })
}
