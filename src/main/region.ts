import { app } from 'electron'

/** As in `de_DE.UTF-8` and `sr-Latn-RS`. */
const LANGUAGE_AND_COUNTRY = /^([a-z]{2,3})(?![a-z])(?:[-_][A-Z][a-z]{3})?([-_](?:[A-Z]{2}|\d{3}))?/

/** How macOS names a region that is not that of the language, as in `en-US@rg=dezzzz`. */
const OTHER_REGION = /@.*\brg=([a-z]{2})/

/**
 * The system's regional formats, as language tags. A page knows only the language of the interface, which
 * many people keep in English. Must be called once the app is ready.
 */
export const regionalFormats = () => ({ numbers: formatOf('LC_NUMERIC'), paper: formatOf('LC_PAPER') })

function formatOf(category: string): string {
  const { env, platform } = process
  // On Linux, Electron gives the language of messages.
  const name = (platform === 'linux' && (env.LC_ALL || env[category] || env.LANG)) || app.getSystemLocale()
  const region = OTHER_REGION.exec(name)?.[1]
  if (region) return new Intl.Locale('und', { region }).maximize().baseName
  const [, language, country = ''] = LANGUAGE_AND_COUNTRY.exec(name) ?? []
  // What is left is `C` or `POSIX`.
  return language ? language + country.replace('_', '-') : 'en-US'
}
