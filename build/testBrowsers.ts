import { CHROMIUM, OTHER_BROWSERS } from './browsers'
import { missing } from './readers'
import { stepOnDisplay } from './steps'

stepOnDisplay('playwright test --config e2e/browsers', missing([...CHROMIUM, ...OTHER_BROWSERS]))
