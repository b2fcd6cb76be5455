import { CHROMIUM } from './browsers'
import { missing, READERS } from './readers'
import { prepareDisplay, step } from './steps'

const display = prepareDisplay(missing([...READERS, ...CHROMIUM]))

step('eslint .')
step('prettier --check --log-level warn .')
step('tsc')
step('vitest run')
step([...display, 'playwright test'].join(' '))
