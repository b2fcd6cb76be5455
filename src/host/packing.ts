// A file as letters, digits, - and _, which mean nothing to an address or to a web page.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import { inMegabytes } from '../experiment/limits'

const streamOf = (bytes: Uint8Array) => new Blob([bytes as BlobPart]).stream()

/** This kind of deflate ends with a checksum, so a text that is cut or altered never passes. */
const FORMAT = 'deflate'

/** In bytes. A piece can swell a thousandfold before it is counted. */
const PIECE = 4096

export async function pack(bytes: Uint8Array): Promise<string> {
  const packed = await new Response(streamOf(bytes).pipeThrough(new CompressionStream(FORMAT))).arrayBuffer()
  return toBase64url(new Uint8Array(packed))
}

/** Stops as soon as there are more than `most` bytes. The message of any error is for the user. */
export async function unpack(text: string, most: number): Promise<Uint8Array> {
  const pieces: BlobPart[] = []
  let size = 0
  try {
    const reader = inPieces(fromBase64url(text)).pipeThrough(new DecompressionStream(FORMAT)).getReader()
    for (let piece; size <= most && (piece = (await reader.read()).value); size += piece.length)
      pieces.push(piece)
    await reader.cancel()
  } catch {
    throw new Error('It has been cut short or altered on its way. Ask for it again, or for the file.')
  }
  if (size > most) throw new Error(`Unpacked, it is larger than the limit of ${inMegabytes(most)}.`)
  return new Uint8Array(await new Blob(pieces).arrayBuffer())
}

function inPieces(bytes: Uint8Array): ReadableStream<BufferSource> {
  let start = 0
  return new ReadableStream({
    pull: (stream) =>
      start < bytes.length ? stream.enqueue(bytes.slice(start, (start += PIECE))) : stream.close()
  })
}
