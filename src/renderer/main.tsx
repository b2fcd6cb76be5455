import '@fontsource-variable/inter'
import { createRoot } from 'react-dom/client'
import './ui/theme.css'
import { listenForKeys } from './commands/keyboard'
import { Notices } from './ui/Notices'

listenForKeys()
createRoot(document.getElementById('root')!).render(<Notices />)
