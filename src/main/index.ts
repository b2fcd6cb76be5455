import { app, Menu } from 'electron'
import { resolve } from 'node:path'
import { openGateway } from './gateway'
import { openLabWindow } from './labWindow'
import { registerPageScheme, servePage } from './page'
import { confinePages } from './security'

/** The arguments after the executable, and after the app's folder when it is not packaged. */
const launchFiles = process.argv
  .filter((argument) => !argument.startsWith('-'))
  .slice(app.isPackaged ? 1 : 2)
  .map((file) => resolve(file))

registerPageScheme()
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())

void app.whenReady().then(() => {
  confinePages()
  servePage()
  openGateway()
  openLabWindow(launchFiles[0])
})
