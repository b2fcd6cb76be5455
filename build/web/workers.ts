// Workers share most of their code, so for a browser several are built as one script. Each is started with a name,
// and serves only what that calls for.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { normalizePath, type Plugin } from 'vite'

const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\),\s*\{\s*type: 'module'\s*\}\s*\)/g
const SERVE = /^serve\b/m

/** The path of each worker's script, by its name. */
export const WORKERS = new Map(
  readdirSync('src/renderer', { recursive: true, encoding: 'utf8' })
    .map((file) => normalizePath(resolve('src/renderer', file)))
    .filter((path) => path.endsWith('Worker.ts') && SERVE.test(readFileSync(path, 'utf8')))
    .map((path) => [basename(path, '.ts'), path])
)

/** Has the app start each worker by the code that `start` gives, which may need a `heading` in its file. */
export const startWorkers = (start: (name: string, from: string) => string, heading = ''): Plugin => ({
  name: 'start-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/renderer\//, code: 'new Worker(' },
    handler(code, id) {
      const names = [...code.matchAll(NEW_WORKER)].map(([, path]) => basename(path, '.ts'))
      if (names.length < code.split('new Worker(').length - 1 || !names.every((name) => WORKERS.has(name)))
        this.error('Start a worker as the others are started, and end its script with serve(api).')
      return heading + code.replace(NEW_WORKER, (_, path) => start(basename(path, '.ts'), id))
    }
  }
})

/** Makes up each of these scripts, given by its path, from the workers that it names. */
export const joinWorkers = (scripts: Record<string, readonly string[]>): Plugin => ({
  name: 'join-workers',
  enforce: 'pre',
  resolveId: (id) => (normalizePath(id) in scripts ? normalizePath(id) : null),
  load: (id) => scripts[id]?.map((name) => `import '${WORKERS.get(name)}'`).join('\n'),
  transform(code, id) {
    const name = basename(id, '.ts')
    if (WORKERS.get(name) === id) return code.replace(SERVE, `if (self.name === '${name}') serve`)
  }
})
