import Konva from 'konva'
import type { Workspace } from '../workspace/workspace'
import { showHandles } from './handleNodes'
import { LAYERS } from './layers'
import { packedBalls, type PackedBalls } from './packedBalls'
import { pictureOf, seenFromFrame, type Picture } from './picture'

const DRAWN = ['experiment', 'frame', 'collision', 'preview', 'imminent'] as const

/** Draws the scene in a container, and keeps it up to date until the returned function is called. */
export function mountStage(workspace: Workspace, container: HTMLDivElement): () => void {
  const { app, results, view, selection, tools, reference, overlaps } = workspace
  // Layers are drawn here, once a frame and only if they changed.
  Konva.autoDrawEnabled = false
  // The stage is never scaled or flipped, and hears no events: the camera and the tools see to those.
  const stage = new Konva.Stage({ container, listening: false })
  let picture: Picture
  let balls: PackedBalls | undefined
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
    balls = packedBalls(results.state.experiment, balls)
    picture = seenFromFrame(pictureOf(workspace, balls, app.theme.state.ink))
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
      if (!results.state.imminent) draw()
    })
  }

  function resize(): void {
    const { clientWidth: width, clientHeight: height } = container
    if (width === 0 || height === 0) return
    view.resize(width, height)
    // A window that is zoomed, or moved to another display, has another density.
    for (const { node } of layers) node.visible(false).getCanvas().setPixelRatio(devicePixelRatio)
    stage.size({ width, height })
    draw()
  }

  resize()
  const observer = new ResizeObserver(resize)
  // WebKit knows only the usual box.
  const knowsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
  observer.observe(container, { box: knowsPixels ? 'device-pixel-content-box' : 'content-box' })
  document.fonts.addEventListener('loadingdone', resize)
  const stops = [
    ...[app.show, app.theme, app.preferences, view, selection, tools, reference, overlaps].map((store) =>
      store.subscribe(drawSoon)
    ),
    results.subscribe((now, before) => {
      // A frame arrives within an animation frame; its absence, in the middle of an edit.

      if ((now.frame && now.frame !== before.frame) || (now.preview && before.imminent)) draw()
      else if (DRAWN.some((part) => now[part] !== before[part])) drawSoon()
    })
  ]
  return () => {
    stops.forEach((stop) => stop())
    observer.disconnect()
    document.fonts.removeEventListener('loadingdone', resize)
    cancelAnimationFrame(request)
    stage.destroy()
  }
}
