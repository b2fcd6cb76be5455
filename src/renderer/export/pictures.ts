import { joinRemarks } from '../../experiment/wording'
import { printablePicture, ScenePrinter } from '../canvas/scenePrinter'
import { timeAxis } from '../numbers/axes'
import { plotsOnShow, type Plot } from '../charts/plotsOnShow'
import { printPlot } from '../charts/printPlot'
import { referenceName } from '../run/reference'
import { exportFile } from '../files/exportFile'
import type { Workspace } from '../workspace/workspace'

/** Both come out 2,400 pixels wide: 20 cm at 300 dots an inch. */
const SCENE = { width: 800, density: 3 }
const PLOT = { width: 600, height: 290, density: 4 }

/** Something in the window, as it stood when it was asked for. */
interface Subject {
  readonly label: string
  draw(): OffscreenCanvas
}

export function sceneTitle(workspace: Workspace): string {
  const [experiment, reference] = [workspace.document.experiment, workspace.reference.state.reference]
  return joinRemarks(experiment.title, reference !== 'lab' && referenceName(reference, experiment))
}

/** The window leaves room for a run to go on, which paper does not need. A zoomed plot stays as it is. */
function upToItsEnd(plot: Plot): Plot {
  const { curves, x, xLimits } = plot.drawing
  const end = Math.max(0, ...curves.map(({ points }) => points.times.at(-1) ?? 0))
  const isWhole = x.min === xLimits?.min && x.max === xLimits.max
  return isWhole && end > 0 ? { ...plot, drawing: { ...plot.drawing, x: timeAxis(end) } } : plot
}

/** The scene, and then each plot on show. */
export function pictureSubjects(workspace: Workspace): Subject[] {
  const picture = printablePicture(workspace, SCENE.width, undefined, workspace.view.state)
  const { suitedSpeed, speed } = workspace.playback.state
  const caption = {
    title: sceneTitle(workspace),
    clock: `t = ${picture.digits.time(picture.frame?.time ?? 0, suitedSpeed, speed)}`
  }
  const plots = plotsOnShow().map((plot) => {
    const heading = { title: plot.label, subtitle: joinRemarks(picture.experiment.title, plot.remark) }
    return { label: plot.label, draw: () => printPlot(upToItsEnd(plot), { ...PLOT, heading }) }
  })
  const draw = () => new ScenePrinter(picture.camera, SCENE.density, true).draw(picture, caption)
  return [{ label: 'Scene', draw }, ...plots]
}

export const savePicture = ({ app }: Workspace, { label, draw }: Subject): Promise<void> =>
  exportFile(app, 'png', label.toLowerCase(), async ({ write }) => {
    const png = await draw().convertToBlob()
    await write(new Uint8Array(await png.arrayBuffer()))
  })

export async function copyPicture({ app, notices }: Workspace, { draw }: Subject): Promise<void> {
  await app.host.copyPicture(draw().convertToBlob())
  notices.say('Copied. Paste it into a document.')
}
