import '@fontsource-variable/inter'
import { createRoot } from 'react-dom/client'
import './ui/theme.css'
import { App } from './App'
import { listenForKeys } from './commands/keyboard'
import { connectNativeMenu } from './commands/nativeMenu'
import { startFiles } from './files/documentFile'

listenForKeys()
connectNativeMenu()
startFiles()
createRoot(document.getElementById('root')!).render(<App />)
