import '@fontsource-variable/inter'
import { createRoot } from 'react-dom/client'
import './ui/theme.css'
import { App } from './App'
import { guardEntries } from './commands/entryGuard'
import { listenForKeys } from './commands/keyboard'
import { connectNativeMenu } from './commands/nativeMenu'
import { startFiles } from './files/startFiles'
import { announceCollisions } from './panels/explain/announceCollisions'
import { followCollisions } from './panels/explain/followCollisions'
import { startRunning } from './run/playback'
import { Safeguard } from './Safeguard'
import { sharePreferences } from './state/preferences'
import { followAppearance } from './ui/theme'

sharePreferences()
followAppearance()
guardEntries()
listenForKeys()
connectNativeMenu()
startRunning()
followCollisions()
announceCollisions()
startFiles()
createRoot(document.getElementById('root')!).render(
  <Safeguard>
    <App />
  </Safeguard>
)
