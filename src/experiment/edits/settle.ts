export { separate } from './separate'
