import { preview, type PreviewServer } from 'vite'

export const SITE = 'out/site'

/** Serves a folder as any plain server would, to this computer alone. Port 0 is any that is free. */
export const serve = (folder: string, port: number, base = '/'): Promise<PreviewServer> =>
  preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port, allowedHosts: true }
  })
