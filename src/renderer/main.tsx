import '@fontsource-variable/inter'
import { createRoot } from 'react-dom/client'
import './ui/theme.css'
import { App } from './App'
import { listenForKeys } from './commands/keyboard'
import { connectNativeMenu } from './commands/nativeMenu'
import { startFiles } from './files/documentFile'
import { announceCollisions } from './panels/explain/announceCollisions'
import { followCollisions } from './panels/explain/followCollisions'
import { startRunning } from './run/playback'
import { followAppearance } from './ui/theme'

followAppearance()
listenForKeys()
connectNativeMenu()
startFiles()
startRunning()
followCollisions()
announceCollisions()
createRoot(document.getElementById('root')!).render(<App />)
