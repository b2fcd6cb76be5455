import { spawnSync } from 'node:child_process'
import type { Need } from '../src/cli/runtime/systemPackages'

/** Debian's packages are for its own Python, which need not be the first on the path. */
export const PYTHON = process.platform === 'linux' ? '/usr/bin/python3' : 'python3'

/** Something that tests use, with a command that shows it to be there. */
export interface Program extends Need {
  readonly check: readonly string[]
}

/** The programs that read the exports back in the tests. */
export const READERS: Program[] = [
  { what: 'FFmpeg', packages: 'ffmpeg', check: ['ffprobe', '-version'] },
  { what: 'Poppler', packages: 'poppler-utils', check: ['pdftotext', '-v'] },
  { what: 'ASE', packages: 'python3-ase', check: [PYTHON, '-c', 'import ase'] }
]

export const missing = (programs: Program[]): Need[] =>
  programs.filter(({ check: [program, ...args] }) => spawnSync(program, args).status !== 0)
