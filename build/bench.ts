import { stepOnDisplay } from './steps'

stepOnDisplay('tsx bench/index.ts')
