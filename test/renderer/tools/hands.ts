import { showFrame } from '../../../src/renderer/run/frames'
import { toScreen } from '../../../src/renderer/state/view/camera'
import { currentExperiment, documentStore, replaceExperiment } from '../../../src/renderer/state/document'
import { snapStore } from '../../../src/renderer/state/view/snap'
import { currentCamera, viewStore } from '../../../src/renderer/state/view/view'
import { keyStore, pressKey } from '../../../src/renderer/tools/keys'
import { cancelPress, pointerDown, pointerMove, pointerUp } from '../../../src/renderer/tools/pointing'

export const at = (world, shift = false) => ({ world, screen: toScreen(currentCamera(), world), shift })
export const ball = (index) => currentExperiment().balls[index]
export const steps = () => documentStore.getState().past.map((step) => step.label)

export function drag(points, shift = false) {
  pointerDown(at(points[0], shift))
  for (const point of points.slice(1)) pointerMove(at(point, shift))
  pointerUp(at(points.at(-1), shift))
}

/** Such as `Shift+Right Right Enter`. */
export function press(keys) {
  for (const parts of keys.split(' ').map((key) => key.split('+'))) {
    const key = parts.at(-1) === 'Enter' ? 'Enter' : `Arrow${parts.at(-1)}`
    pressKey({ key, shiftKey: parts.includes('Shift'), altKey: parts.includes('Alt') })
  }
}

/** Opens an experiment at 200 pixels a metre, and 50 for each metre per second. The grid is 0.1 m. */
export function open(experiment, { snap }) {
  cancelPress()
  showFrame(undefined)
  snapStore.setState({ snap })
  keyStore.setState({ cursor: undefined })
  replaceExperiment(experiment)
  viewStore.setState({
    camera: { width: 900, height: 500, centre: [2, 1], pixelsPerMetre: 200 },
    arrowTime: 0.25
  })
}
