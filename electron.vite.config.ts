import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { KEEP_CONSTANTS } from './build/keepConstants'
import { keepLicences } from './build/licences'

// The oldest Electron that Carom runs on is 41.
const node = 'node24'
const chrome = 'chrome146'

export default defineConfig({
  main: { plugins: [keepLicences()], build: { target: node } },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { target: node, rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } }
  },
  renderer: {
    plugins: [react(), keepLicences()],
    worker: { format: 'es', plugins: () => [keepLicences()], rolldownOptions: KEEP_CONSTANTS },
    build: { target: chrome }
  }
})
