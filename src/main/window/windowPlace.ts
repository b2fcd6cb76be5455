import { screen, type BrowserWindow, type Rectangle } from 'electron'
import * as z from 'zod'
import { remembered } from '../remembered'

/** In pixels: enough to show the title bar of the window behind. */
const CASCADE = 32

const lastPlace = remembered(
  'window.json',
  z.object({
    bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
    maximized: z.boolean()
  })
)

/** A step down from the window in front, or else where the last one was closed. Undefined at a first start. */
export function nextPlace(front: BrowserWindow | undefined): ReturnType<typeof lastPlace.read> {
  if (front) return { bounds: stepFrom(front.getNormalBounds()), maximized: false }
  const place = lastPlace.read()
  return place && { ...place, bounds: onScreen(place.bounds) }
}

function stepFrom(bounds: Rectangle): Rectangle {
  const room = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, room.width - CASCADE)
  const height = Math.min(bounds.height, room.height - CASCADE)
  const step = (from: number, size: number, start: number, span: number) =>
    from + CASCADE + size <= start + span ? from + CASCADE : start
  const x = step(bounds.x, width, room.x, room.width)
  const y = step(bounds.y, height, room.y, room.height)
  return { x, y, width, height }
}

/** The screen that it was on may be gone. */
function onScreen(bounds: Rectangle): Rectangle {
  const room = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, room.width)
  const height = Math.min(bounds.height, room.height)
  const x = Math.max(room.x, Math.min(bounds.x, room.x + room.width - width))
  const y = Math.max(room.y, Math.min(bounds.y, room.y + room.height - height))
  return { x, y, width, height }
}

export function rememberPlace(window: BrowserWindow): void {
  const placeNow = () => ({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
  let place = placeNow()
  const note = () => (place = placeNow())
  window.on('resize', note).on('move', note).on('maximize', note).on('unmaximize', note)
  window.on('closed', () => lastPlace.write(place))
}
