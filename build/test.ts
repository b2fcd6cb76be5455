import { availableParallelism } from 'node:os'
import { CHROMIUM } from './browsers'
import { missing, READERS } from './readers'
import { prepareDisplay, step } from './steps'

const display = prepareDisplay(missing([...READERS, ...CHROMIUM]))

step('eslint .')
step('prettier --check --log-level warn .')
step('tsc')
step('vitest run')
const workers = display.length > 0 ? Math.min(availableParallelism(), 4) : 1
step([...display, `playwright test --workers ${workers}`].join(' '))
