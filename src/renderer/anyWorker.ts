// Where every worker starts. The solver stays in this first script, since V8 is slower across scripts.
import { FIRST_WORKERS } from './firstWorkers'

if (!FIRST_WORKERS.includes(self.name)) import('./laterWorkers').catch(reportError)
