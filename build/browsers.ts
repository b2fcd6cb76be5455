import { spawnSync } from 'node:child_process'
import type { Program } from './readers'

/** The full path of the first of these programs that is installed. */
const find = (...names: string[]): string | undefined =>
  names.map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim()).find(Boolean)

const need = (what: string, packages: string, path: string | undefined): Program => ({
  what,
  packages,
  check: ['test', '-n', path ?? '']
})

export const chromiumPath = () => find('google-chrome', 'chromium')
export const firefoxPath = () => find('firefox-esr', 'firefox')

/** On other systems, Playwright finds Google Chrome. */
export const CHROMIUM = process.platform === 'linux' ? [need('Chromium', 'chromium', chromiumPath())] : []

export const OTHER_BROWSERS = [
  need('Firefox', 'firefox-esr | firefox', firefoxPath()),
  need('WebKit', 'webkit2gtk-driver', find('WebKitWebDriver'))
]
