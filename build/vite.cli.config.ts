import { defineConfig } from 'vite'
import { KEEP_CONSTANTS } from './keepConstants.ts'
import { keepLicences } from './licences.ts'

/** The `carom` command, as one script for plain Node with its libraries inside. */
export default defineConfig({
  plugins: [keepLicences()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/carom.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { ...KEEP_CONSTANTS.output, comments: false } }
  }
})
