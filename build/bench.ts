import { prepareDisplay, step } from './steps'

step([...prepareDisplay(), 'tsx bench/index.ts', ...process.argv.slice(2)].join(' '))
