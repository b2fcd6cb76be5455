import type { StreamTargetChunk } from 'mediabunny'
import { CAPTION_HEIGHT, pictureAt, printablePicture, ScenePrinter } from '../canvas/scenePrinter'
import { exportFile } from '../files/exportFile'
import { outlookOf } from '../run/outlook'
import type { Workspace } from '../workspace/workspace'
import { sceneTitle } from './pictures'
import { runJob } from './runJob'
import type { Span } from './worker/job'

interface VideoChoice extends Span {
  /** Simulated seconds in a second of video. */
  readonly speed: number
  readonly framesPerSecond: number
  /** In pixels. The shape is 16:9. */
  readonly height: number
}

/** The scene is laid out at this size, whatever the video's, so that its lettering stays in proportion. */
const LAYOUT = { width: 960, height: 540 }

export const frameCount = ({ from, until, speed, framesPerSecond }: VideoChoice): number =>
  Math.max(1, Math.round(((until - from) / speed) * framesPerSecond))

/** Each frame is drawn at its own simulated time, so the video is smooth however slow the computer is. */
export function exportVideo(workspace: Workspace, choice: VideoChoice): Promise<void> {
  const { from, speed, framesPerSecond, height } = choice
  const picture = printablePicture(workspace, LAYOUT.width, LAYOUT.height - CAPTION_HEIGHT)
  const experiment = workspace.results.toRunAgain()
  const outlook = outlookOf(workspace)
  const { suitedSpeed } = workspace.playback.state
  const request = { experiment, outlook, from, every: speed / framesPerSecond, count: frameCount(choice) }
  const title = sceneTitle(workspace)

  return exportFile(workspace.app, 'mp4', 'video', async (output) => {
    const media = await import('./videoEncoding')
    const printer = new ScenePrinter(picture.camera, height / LAYOUT.height, true)
    const { canvas } = printer
    const codec = await media.getFirstEncodableVideoCodec(['avc', 'vp9'], { width: canvas.width, height })
    if (!codec) throw new Error('This computer has no video encoder for that size.')
    const stream = new WritableStream<StreamTargetChunk>({
      write: ({ data, position }) => output.write(data, position)
    })
    const video = new media.Output({
      format: new media.Mp4OutputFormat({ fastStart: false }),
      target: new media.StreamTarget(stream, { chunked: true, chunkSize: 2 ** 20 })
    })
    const source = new media.CanvasSource(canvas, { codec, bitrate: media.QUALITY_VERY_HIGH })
    video.addVideoTrack(source, { frameRate: framesPerSecond })
    let added = 0
    try {
      await video.start()
      await runJob('videoFrames', request, output, async (steps) => {
        for (const { share, piece: frame } of steps) {
          if (!frame) continue
          output.signal.throwIfAborted()
          const clock = `t = ${picture.digits.time(frame.time, suitedSpeed, speed)}`
          printer.draw(pictureAt(picture, frame, outlook.reference), { title, clock })
          await source.add(added++ / framesPerSecond, 1 / framesPerSecond)
          output.showProgress(share)
          // Lets the window draw itself and hear Cancel, even while the encoder keeps up.
          await new Promise((resume) => setTimeout(resume))
        }
      })
      await video.finalize()
    } catch (error) {
      await video.cancel().catch(() => {})
      throw error
    }
  })
}
