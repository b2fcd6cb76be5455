// All that the app needs from outside itself. The desktop is one host and a browser the other, and no other
// code knows which it has. The app neither gives nor gets a path.
import type { Outline, Parts } from '../experiment/parts'

export interface Host extends Files, Recovery, Questions, Exports, Clipboard, Frame {
  answer<Name extends keyof Requests>(name: Name, answer: Answer<Requests[Name]>): void
  /** Says that the app now answers requests. */
  start(): Promise<void>
  /** Why this host cannot do something, in the user's words. Undefined if it can. */
  lacks(ability: Ability): string | undefined
  /** Where links to experiments lead, if the host is a site itself. */
  readonly site?: string
  readonly settings: Settings
}

/** Where the user's preferences are kept from one start to the next. */
export type Settings = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

export interface Files {
  /** Asks for a file, and gives its id. Undefined if the user cancelled, or another window has it open. */
  chooseFile(kind: FileKind): Promise<number | undefined>
  /** The first goes in this window, and each of the others in its own. */
  openDroppedFiles(files: readonly File[]): Promise<void>
  readFile(id: number): Promise<OfferedFile | FileProblem>
  /** Says that the window now holds what was offered under this id, or else an untitled experiment. */
  adopt(id?: number): Promise<void>
  /** Resolves once the file is written. Undefined if the user cancelled. */
  saveFile(
    bytes: Uint8Array,
    options: { chooseName: boolean }
  ): Promise<{ name: string } | FileProblem | undefined>
}

interface Recovery {
  /** Parts for the recovery copy, which count once an outline refers to them. */
  addParts(parts: Parts): Promise<void>
  /** Brings the recovery copy up to date. Gives the reason if it could not be written. */
  updateCopy(outline: Outline, status: DocumentStatus): Promise<string | undefined>
}

export interface Questions {
  askAboutChanges(): Promise<ChangesAnswer>
  /** Whether the user agrees to give up work that is under way. */
  askToStop(work: LongWork): Promise<boolean>
}

export interface Exports {
  /**
   * Asks where an export is to go, and begins it there. Nothing appears under that name, and an old file
   * stays whole, until it is finished. Undefined if the user cancelled. `subject` goes in the suggested name.
   */
  beginExport(format: ExportFormat, subject: string): Promise<BegunExport | FileProblem | undefined>
  /** Adds to the export's end, or else writes at a position in it. */
  writeExport(bytes: Uint8Array, position?: number): Promise<FileProblem | undefined>
  /** Writes the page as the export, as its print styles lay it out. */
  printExport(): Promise<FileProblem | undefined>
  finishExport(): Promise<FileProblem | undefined>
  /** Does nothing once the export is finished. */
  discardExport(): Promise<void>
  /** The whole app as one web page, for `pageWith`. */
  readWebPage(): Promise<string>
}

/** A browser lets a page copy only at the user's press, so what is copied may be still on its way. */
export interface Clipboard {
  copyText(text: string | Promise<string>): Promise<void>
  copyPicture(png: Promise<Blob>): Promise<void>
  readClipboard(): Promise<string>
}

/** What surrounds the app: its title, its menus and its other windows. */
export interface Frame {
  /** Replaces the menus. It is cheap when only `enabled` or `checked` changed. */
  setMenu(items: readonly MenuItem[]): Promise<void>
  /** The key that a command has here: its usual one, or another or none if the host keeps that for itself. */
  keyFor(accelerator: string): string | undefined
  setStatus(status: DocumentStatus): Promise<void>
  /** A zoom of 1 is the normal size. */
  setAppearance(appearance: { theme: 'system' | 'light' | 'dark'; zoom: number }): Promise<void>
  newWindow(): Promise<void>
  openHelp(): Promise<void>
  showAbout(): Promise<void>
}

/** From the host to the app. */
export interface Requests {
  /** The menu item with this id was chosen. */
  command(id: string): Promise<void>
  /** Opens a file in place of the window's experiment, if the user lets that go. */
  open(id: number): Promise<boolean>
  /** As `open`, for a recovery copy. */
  recover(work: RecoveredWork): Promise<boolean>
  /** Shows that the app has not hung. */
  ping(): Promise<void>
  /** Takes what is still being typed, and brings the recovery copy up to date. */
  settle(): Promise<void>
  /** Asks the user about anything that closing would lose, and saves if they wish. */
  mayClose(): Promise<boolean>
  showError(message: string, detail: string): Promise<void>
}

/** A function that may answer at once, or later. */
export type Answer<Call extends (...values: never[]) => unknown> = (
  ...values: Parameters<Call>
) => ReturnType<Call> | Awaited<ReturnType<Call>>

/** What some browsers cannot do. */
export type Ability = 'video' | 'copyPicture' | 'largeType'

/** A command as any menu shows it. */
export interface Choice {
  readonly id: string
  readonly label: string
  /** In Electron's notation, such as `CmdOrCtrl+Shift+S`. The menu shows it; the window handles the key. */
  readonly accelerator?: string
  readonly enabled: boolean
  /** Present for an item that is on or off. */
  readonly checked?: boolean
  /** Why this host cannot do it. */
  readonly lacking?: string
}

export interface MenuItem extends Choice {
  /** The title of its menu, or `File › Export` for one within another. All come in order of first mention. */
  readonly menu: string
  /** A line parts one section from the next. */
  readonly section: string
}

export interface DocumentStatus {
  /** The experiment's own title, which names the window until it has a file. */
  readonly title: string
  readonly edited: boolean
  /** It is the example that a window starts with, and nothing has been done to it. */
  readonly untouched: boolean
}

export type LongWork = 'export' | 'sweep' | 'keep'

/** Which files a dialog lists at first. */
export type FileKind = 'experiment' | 'import'

export type ExportFormat = 'carom' | 'csv' | 'png' | 'pdf' | 'mp4' | 'xyz' | 'html'

type ChangesAnswer = 'save' | 'discard' | 'cancel'

export interface OfferedFile {
  readonly name: string
  readonly bytes: Uint8Array
  /** It came in a link or a web page, which `name` says in words. It opens as an untitled experiment. */
  readonly isEnclosed?: true
}

export interface BegunExport {
  readonly name: string
  /** What to tell the user at the end, if the host cannot say that a file was written. */
  readonly outcome?: string
}

export interface RecoveredWork {
  readonly id: number
  readonly fileName: string | undefined
  readonly edited: boolean
  readonly outline: string
  readonly parts: Parts
}

export interface FileProblem {
  readonly name: string
  readonly problem: string
}
