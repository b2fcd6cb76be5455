// Loaded only when a video is made. Naming what is used keeps most of the library out of the build.
export {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  StreamTarget
} from 'mediabunny'
