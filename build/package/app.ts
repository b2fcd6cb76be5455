import { build, type Configuration } from 'electron-builder'
import { cpSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import manifest from '../../package.json'
import { electronPath, retryDownload } from '../../src/cli/runtime/electron'
import { iconPng } from '../icons/icons'
import { SITE } from '../web/server'
import { writeFiles } from '../writeFiles'

export const RELEASE = 'release'
const STAGE = join(RELEASE, 'stage')

/** docs/security.md gives the reasons. */
const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  grantFileProtocolExtraPrivileges: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true
}

const CONFIGURATION: Configuration = {
  // A reserved domain, for the project has none.
  appId: 'example.carom',
  copyright: readFileSync('LICENSE', 'utf8').match(/^Copyright.*/m)![0],
  directories: { app: join(STAGE, 'app'), buildResources: STAGE, output: RELEASE },
  artifactName: '${name}-${version}-${arch}.${ext}',
  icon: 'icon.png',
  // All libraries are in the bundles, so there are no packages to collect.
  beforeBuild: async () => false,
  // Flipping a fuse breaks the signature that macOS needs on Arm.
  electronFuses: { ...FUSES, resetAdHocDarwinSignature: true },
  extraResources: [
    { from: 'docs/carom.schema.json', to: 'carom.schema.json' },
    { from: 'out/licences.md', to: 'licences.md' }
  ],
  fileAssociations: {
    ext: 'carom',
    name: 'Carom experiment',
    description: 'Carom experiment',
    role: 'Editor'
  },
  publish: null,
  linux: { target: 'dir', extraFiles: { from: 'build/package/linux', to: 'bin', filter: 'carom' } },
  win: { target: 'nsis' },
  // NSIS registers a file type only for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.education',
    identity: '-',
    hardenedRuntime: false
  }
}

/** Joins the built app to Electron in a folder, which it returns. On Windows and macOS it makes the installer too. */
export async function packageApp(): Promise<string> {
  stage()
  let folder = ''
  await build({
    publish: 'never',
    config: {
      ...CONFIGURATION,
      ...(process.platform === 'linux' && electronAtHand()),
      afterPack({ appOutDir }) {
        folder = appOutDir
        // Electron's own sample app.
        rmSync(join(folder, 'resources/default_app.asar'), { force: true })
      }
    }
  })
  rmSync(STAGE, { recursive: true })
  return folder
}

/** Lays out the build under a manifest with no dependencies. */
function stage(): void {
  const { name, productName, desktopName, version, description, author, license, type } = manifest
  const packaged = { name, productName, desktopName, version, description, author, license, type }
  writeFiles(STAGE, {
    'icon.png': iconPng('carom', 1024),
    'app/package.json': JSON.stringify({ ...packaged, main: 'entry.js' }),
    'app/entry.js': readFileSync(join(import.meta.dirname, 'entry.js'))
  })
  cpSync('out', join(STAGE, 'app/out'), { recursive: true })
  rmSync(join(STAGE, 'app', SITE), { recursive: true })
}

/** The one that `npm start` uses, which is there even where Electron's own downloads cannot be reached. */
function electronAtHand(): Configuration {
  retryDownload()
  const electronDist = dirname(electronPath())
  return { electronDist, electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim() }
}
