import { defineConfig } from 'electron-vite'
import { keepLicences } from './build/licences'
import { RENDERER } from './build/renderer'

// The oldest Electron that Carom runs on is 41.
const node = 'node24'
const chrome = 'chrome146'

export default defineConfig({
  main: { plugins: [keepLicences()], build: { target: node } },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { target: node, rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } }
  },
  renderer: { ...RENDERER, build: { ...RENDERER.build, target: chrome } }
})
