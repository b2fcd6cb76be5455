import { join } from 'node:path'
import { build } from 'vite'

/** Builds the command afresh into a folder, and gives its path. */
export async function buildCommand(outDir) {
  const output = { entryFileNames: 'carom.mjs' }
  await build({
    configFile: 'build/vite.cli.config.ts',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, rollupOptions: { output } }
  })
  return join(outDir, output.entryFileNames)
}
