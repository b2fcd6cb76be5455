import { CHROMIUM, OTHER_BROWSERS } from './browsers'
import { missing } from './readers'
import { prepareDisplay, step } from './steps'

const display = prepareDisplay(missing([...CHROMIUM, ...OTHER_BROWSERS]))

step([...display, 'playwright test --config e2e/browsers', ...process.argv.slice(2)].join(' '))
