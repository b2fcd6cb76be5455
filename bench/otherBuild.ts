import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bundle, ROOT } from './bundle'

/** The gas's targets are set against this commit. */
export const FIRST_RELEASE = '285f2ba'

/** Carom as another commit has it. */
export interface OtherBuild {
  readonly name: string
  readonly isFirstRelease: boolean
  /** Of a bundle that exports its `toScene` and `createSimulation`. */
  readonly path: string
}

function hashOf(commit: string): string | undefined {
  const command = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${commit}^{commit}`]
  const { status, stdout } = spawnSync('git', command, { cwd: ROOT, encoding: 'utf8' })
  return status === 0 ? stdout.trim() : undefined
}

/** Gives nothing if git lacks the commit, as in a shallow clone. */
export async function buildOf(commit: string): Promise<OtherBuild | undefined> {
  const hash = hashOf(commit)
  if (!hash) return undefined
  const folder = mkdtempSync(join(tmpdir(), 'carom-commit-'))
  try {
    // The compiler's settings come too, since they bear on speed.
    const archive = ['archive', '--output', join(folder, 'source.tar'), hash, 'src', 'tsconfig.json']
    execFileSync('git', archive, { cwd: ROOT })
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder })
    const entry = join(folder, 'src/entry.ts')
    writeFileSync(entry, `export * from './experiment/toScene'\nexport * from './physics/createSimulation'`)
    const isFirstRelease = hash.startsWith(FIRST_RELEASE)
    return { name: isFirstRelease ? 'release 1.0' : commit, isFirstRelease, path: await bundle(entry) }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
