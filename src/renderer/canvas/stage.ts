import Konva from 'konva'
import { currentFrame, onFrame } from '../run/frames'
import { followRun } from '../run/framing'
import { previewStore } from '../run/preview'
import { runStore } from '../run/runState'
import { resizeView } from '../state/view/view'
import { showHandles } from './handleNodes'
import { LAYERS } from './layers'
import { currentPicture, PICTURE_STORES, seenFromFrame, type Picture } from './picture'

// Layers are drawn here, once a frame and only if they changed.
Konva.autoDrawEnabled = false

/** Draws the scene in a container, and keeps it up to date until the returned function is called. */
export function mountStage(container: HTMLDivElement): () => void {
  // The stage is never scaled or flipped, and hears no events: the camera and the tools see to those.
  const stage = new Konva.Stage({ container, listening: false })
  let picture: Picture
  let request = 0

  const layers = LAYERS.map(({ painters, inputs }) => {
    const node = new Konva.Layer({ listening: false })
    for (const paint of painters)
      node.add(new Konva.Shape({ sceneFunc: ({ _context }) => paint(_context, picture) }))
    stage.add(node.visible(false))
    return { node, inputs, drawn: [] as readonly unknown[] }
  })
  const handles = new Konva.Group()
  layers.at(-1)!.node.add(handles)

  function draw(): void {
    cancelAnimationFrame(request)
    request = 0
    picture = seenFromFrame(currentPicture())
    container.style.cursor = picture.feedback.cursor ?? ''
    showHandles(handles, picture)
    for (const layer of layers) {
      const inputs = layer.inputs(picture)
      if (inputs.some((input, i) => input !== layer.drawn[i])) layer.node.visible(true).drawScene()
      layer.drawn = inputs
    }
  }

  function drawSoon(): void {
    request ||= requestAnimationFrame(() => {
      request = 0
      // A preview that is moments away brings its own drawing. Without that wait, it would blink through a drag.
      if (!previewStore.getState().imminent) draw()
    })
  }

  function resize(): void {
    const { clientWidth: width, clientHeight: height } = container
    if (width === 0 || height === 0) return
    resizeView(width, height)
    // A window that is zoomed, or moved to another display, has another density.
    for (const { node } of layers) node.visible(false).getCanvas().setPixelRatio(devicePixelRatio)
    stage.size({ width, height })
    draw()
  }

  const observer = new ResizeObserver(resize)
  observer.observe(container, { box: 'device-pixel-content-box' })
  document.fonts.addEventListener('loadingdone', resize)
  const stops = [
    followRun(),
    ...PICTURE_STORES.map((store) => store.subscribe(drawSoon)),
    runStore.subscribe((now, before) => now.collision === before.collision || drawSoon()),
    previewStore.subscribe((now, before) => (before.imminent && !now.imminent ? draw() : drawSoon())),
    // A frame arrives within an animation frame; its absence, in the middle of an edit.
    onFrame(() => (currentFrame() ? draw() : drawSoon()))
  ]
  return () => {
    stops.forEach((stop) => stop())
    observer.disconnect()
    document.fonts.removeEventListener('loadingdone', resize)
    cancelAnimationFrame(request)
    stage.destroy()
  }
}
