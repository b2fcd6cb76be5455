import { missing } from './readers'
import { stepOnDisplay } from './steps'

const PROGRAMS = [
  {
    what: 'LibreOffice Calc',
    packages: 'libreoffice-calc-nogui | libreoffice-calc',
    check: ['sh', '-c', 'test -e "$(dirname "$(readlink -f "$(command -v soffice)")")/libsclo.so"']
  },
  // These tests type and change the keyboard's layout, so the user's own display will not do.
  { what: 'a virtual display', packages: 'xvfb, xauth', check: ['xvfb-run', '--help'] },
  { what: 'xdotool', packages: 'xdotool', check: ['xdotool', '--version'] },
  { what: 'a window manager', packages: 'openbox', check: ['openbox', '--version'] }
]

stepOnDisplay('playwright test --config e2e/integration', missing(PROGRAMS))
