import { app, nativeImage, type BrowserWindow } from 'electron'
import { aboutCarom } from '../host/questions'
import { openHelp } from './helpWindow'
import { ICON } from './icon'
import { ask } from './questions'

export async function showAbout(window: BrowserWindow): Promise<void> {
  const { electron, chrome } = process.versions
  const about = aboutCarom(app.getVersion())
  const answer = await ask(window, about, {
    type: 'none',
    title: 'About Carom',
    icon: nativeImage.createFromPath(ICON).resize({ width: 96 }),
    detail: `${about.detail}\n\nElectron ${electron}, Chromium ${chrome}`
  })
  if (answer === 'licences') openHelp('licences')
}
