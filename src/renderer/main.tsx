import { desktopHost } from './host/desktopHost'
import { startApp } from './startApp'

startApp(desktopHost())
