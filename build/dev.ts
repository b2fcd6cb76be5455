import { isRoot } from '../src/cli/runtime/systemPackages'
import { prepareElectron, step } from './steps'

step(`electron-vite dev --watch${isRoot ? ' --noSandbox' : ''}`, { ELECTRON_EXEC_PATH: prepareElectron() })
