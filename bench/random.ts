export { seededRandom } from '../src/experiment/generators/random'
