import { app, dialog, nativeImage, type BrowserWindow } from 'electron'
import { openHelp } from './helpWindow'
import { ICON } from './icon'

export async function showAbout(window: BrowserWindow): Promise<void> {
  const { electron, chrome } = process.versions
  const { response } = await dialog.showMessageBox(window, {
    title: 'About Carom',
    icon: nativeImage.createFromPath(ICON).resize({ width: 96 }),
    message: `Carom ${app.getVersion()}`,
    detail: [
      'A desktop lab for two-dimensional collisions.',
      'Free software under the MIT licence.',
      '',
      `Electron ${electron}, Chromium ${chrome}`
    ].join('\n'),
    buttons: ['Licences', 'Close'],
    defaultId: 1,
    cancelId: 1,
    noLink: true
  })
  if (response === 0) openHelp('licences')
}
