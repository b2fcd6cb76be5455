import react from '@vitejs/plugin-react'
import type { Plugin, UserConfig } from 'vite'
import { KEEP_CONSTANTS } from './keepConstants'
import { keepLicences } from './licences'

/** Every browser that runs Carom reads WOFF2, and KaTeX names each font in two older formats as well. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: {
    filter: { id: /katex.*\.css$/ },
    handler: (css) => css.replace(/,url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g, '')
  }
}

/** How the window and its workers are bundled: for the desktop, the site and the web page alike. */
export const RENDERER = {
  plugins: [react(), onlyWoff2, keepLicences()],
  worker: { format: 'es', plugins: () => [keepLicences()], rolldownOptions: KEEP_CONSTANTS },
  build: { minify: true, modulePreload: false, chunkSizeWarningLimit: Infinity, reportCompressedSize: false }
} satisfies UserConfig
