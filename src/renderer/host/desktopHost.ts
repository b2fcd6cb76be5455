import type { Host } from '../../host/host'

/** Electron, through the preload script's bridge. No other file knows of that. */
export function desktopHost(): Host {
  const bridge = window.carom
  return {
    ...bridge,
    settings: localStorage,
    lacks: () => undefined,
    keyFor: (accelerator) => accelerator,
    copyText: async (text) => bridge.copyText(await text),
    copyPicture: (png) => navigator.clipboard.write([new ClipboardItem({ 'image/png': png })])
  }
}
