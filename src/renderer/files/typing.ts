export { finishTyping } from '../state/editing/entries'
