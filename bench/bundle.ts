import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { KEEP_CONSTANTS } from '../build/keepConstants'

export const ROOT = join(import.meta.dirname, '..')

/** A folder that lasts as long as this process, and from which the project's packages can be imported. */
export function scratchFolder(): string {
  const cache = join(ROOT, 'node_modules/.cache')
  mkdirSync(cache, { recursive: true })
  const folder = mkdtempSync(join(cache, 'bench-'))
  process.once('exit', () => rmSync(folder, { recursive: true }))
  return folder
}

/** Bundles a script as the product is bundled, and gives the bundle's path. Unbundled imports are slower. */
export async function bundle(script: string): Promise<string> {
  const outDir = scratchFolder()
  const output = { ...KEEP_CONSTANTS.output, entryFileNames: 'bundle.mjs' }
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: script, outDir, target: 'node20', rolldownOptions: { output } }
  })
  return join(outDir, 'bundle.mjs')
}
