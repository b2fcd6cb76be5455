import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { packageApp, RELEASE } from './app'
import { packageDeb } from './deb'

rmSync(RELEASE, { recursive: true, force: true })
const app = await packageApp()

if (process.platform === 'linux') {
  console.log(`\nThe unpacked app is in ${app}.`)
  if (spawnSync('dpkg-deb', ['--version']).error) console.log('A .deb needs dpkg, which this system lacks.')
  else console.log(`The installer is ${packageDeb(app)}.`)
}
