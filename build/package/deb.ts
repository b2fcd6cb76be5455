import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { author, description, version } from '../../package.json'
import { ELECTRON_LIBRARIES } from '../../src/cli/runtime/systemPackages'
import { iconPng, iconSvg, type Icon } from '../icons/icons'
import { writeFiles, type Files } from '../writeFiles'
import { RELEASE } from './app'

/** Debian demands an address. The project has none, so this is in a domain reserved for that. */
const MAINTAINER = `${author} <nobody@carom.invalid>`
const HOME = 'usr/lib/carom'
const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]

const run = (program: string, args: string[], cwd?: string) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()
const linuxFile = (name: string) => readFileSync(join(import.meta.dirname, 'linux', name))
const gzip = (text: string | Buffer) => gzipSync(text, { level: 9 })

/**
 * Makes a .deb of the unpacked app. It needs no scripts: dpkg's triggers bring the desktop's caches of
 * menus, icons and file types up to date.
 */
export function packageDeb(app: string): string {
  const root = join(RELEASE, 'deb')
  cpSync(app, join(root, HOME), { recursive: true })
  mkdirSync(join(root, 'usr/bin'))
  symlinkSync('../lib/carom/bin/carom', join(root, 'usr/bin/carom'))
  writeFiles(join(root, 'usr/share'), {
    'applications/carom.desktop': linuxFile('carom.desktop'),
    'mime/packages/carom.xml': linuxFile('carom.xml'),
    ...themeIcons('carom', 'apps/carom'),
    ...themeIcons('experiment', 'mimetypes/application-x-carom'),
    'man/man1/carom.1.gz': gzip(linuxFile('carom.1')),
    'doc/carom/copyright': copyright(),
    'doc/carom/changelog.gz': gzip(changelog()),
    'lintian/overrides/carom': linuxFile('lintian-overrides')
  })

  const architecture = run('dpkg', ['--print-architecture'])
  const kibibytes = parseInt(run('du', ['-sk', '--apparent-size', root]))
  const sums = run('find', ['usr', '-type', 'f', '-exec', 'md5sum', '{}', '+'], root)
  writeFiles(join(root, 'DEBIAN'), { control: control(architecture, kibibytes), md5sums: `${sums}\n` })

  // Whatever the umask was.
  run('chmod', ['-R', 'u=rwX,go=rX', root])
  run('find', [root, '-name', '*.so*', '-exec', 'chmod', 'a-x', '{}', '+'])
  chmodSync(join(root, HOME, 'chrome-sandbox'), 0o4755)

  const deb = join(RELEASE, `carom_${version}_${architecture}.deb`)
  run('dpkg-deb', ['--build', '--root-owner-group', '-Zxz', '-z2', root, deb])
  rmSync(root, { recursive: true })
  return deb
}

const themeIcons = (icon: Icon, name: string): Files => ({
  [`icons/hicolor/scalable/${name}.svg`]: iconSvg(icon),
  ...Object.fromEntries(
    ICON_SIZES.map((size) => [`icons/hicolor/${size}x${size}/${name}.png`, iconPng(icon, size)])
  )
})

const control = (architecture: string, kibibytes: number) => `Package: carom
Version: ${version}
Architecture: ${architecture}
Maintainer: ${MAINTAINER}
Installed-Size: ${kibibytes}
Depends: libc6 (>= 2.25), libgcc-s1, libudev1, ${ELECTRON_LIBRARIES}
Section: science
Priority: optional
Description: ${description.replace(/^A /, '')}
 Drag balls onto a canvas, draw their velocities, and run the experiment.
 Carom finds the exact moment of every impact, plots energy and momentum, and
 works any collision out as a textbook would.
`

const copyright = () => `${readFileSync('LICENSE', 'utf8')}
This package also holds the work of others, under the licences in /${HOME}:

  resources/licences.md     the libraries that are built into Carom
  LICENSE.electron.txt      Electron
  LICENSES.chromium.html    Chromium, and all that it contains
`

const changelog = () => `carom (${version}) stable; urgency=medium

  * Carom ${version}.

 -- ${MAINTAINER}  ${new Date().toUTCString().replace('GMT', '+0000')}
`
