// What files and windows are called on either host, and how a file's versions are told apart.
import type { DocumentStatus, ExportFormat } from './host'

export const EXTENSION = 'carom'

export const FORMATS: Record<ExportFormat, { name: string; mediaType: string }> = {
  [EXTENSION]: { name: 'Carom experiments', mediaType: 'application/x-carom' },
  csv: { name: 'CSV tables', mediaType: 'text/csv' },
  png: { name: 'PNG pictures', mediaType: 'image/png' },
  pdf: { name: 'PDF documents', mediaType: 'application/pdf' },
  mp4: { name: 'MP4 videos', mediaType: 'video/mp4' },
  xyz: { name: 'Extended XYZ trajectories', mediaType: 'chemical/x-xyz' },
  html: { name: 'Web pages', mediaType: 'text/html' }
}

export const IMPORTS_NAME = 'Tables, particle lists and trajectories'

const ENDING = /(\.\w+)?$/

/** Words as the name of a file on any system. */
export const fileStem = (words: string): string =>
  words
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 60) || 'Untitled'

export const exportName = (file: string | undefined, title: string, subject: string, format: ExportFormat) =>
  `${fileStem(file?.replace(ENDING, '') ?? title)} - ${fileStem(subject)}.${format}`

/** For saving beside a file that something else has changed. */
export const asMine = (name: string): string => name.replace(ENDING, ' (mine)$1')

export const documentName = (file: string | undefined, { title }: DocumentStatus): string =>
  file ?? (title || 'Untitled')

export const windowTitle = (name: string, { edited }: DocumentStatus): string =>
  `${name}${edited ? ' (edited)' : ''} – Carom`

/** What a window holds until the app says otherwise. */
export const STARTER: DocumentStatus = { title: '', edited: false, untouched: true }

/** The contents decide: dates and sizes can stay the same through an edit, and can change without one. */
export async function versionOf(bytes: Uint8Array): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', bytes as BufferSource)
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
