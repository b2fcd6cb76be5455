import { open, stat, type FileHandle } from 'node:fs/promises'
import { constants } from 'node:os'
import { extname, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { PartialFile } from '../disk/partialFile'
import { isSameFile, realPath } from '../disk/paths'
import type { Experiment } from '../experiment/experiment'
import { unicodeMarkFor } from '../experiment/tables/csv'
import { writeExperiment } from '../experiment/writeExperiment'
import { blaming } from './input'
import { print } from './printer'
import { Refusal, refuseFile } from './refusal'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

/** What the shell has opened for us. It may lead to a file, but that is not ours to replace. */
const DESCRIPTOR = /^\/dev\/std(out|err)$|^\/(dev|proc\/\w+)\/fd\//

/** Text on its way to a file, or else to a pipe or a device, which takes it as it comes. */
export class Output {
  private texts: string[] = []

  constructor(
    private readonly path: string,
    private readonly isFile: boolean,
    private readonly write: (bytes: Buffer) => Promise<void>
  ) {}

  /** Begins a table that may hold these words. No spreadsheet reads a pipe, so that gets no mark. */
  markFor(words: readonly unknown[]): void {
    if (this.isFile) this.add(unicodeMarkFor(words))
  }

  add(text: string): void {
    this.texts.push(text)
  }

  async flush(): Promise<void> {
    // Ctrl+C is heard only while the command waits, so it waits even with nothing to write.
    if (this.texts.length === 0) return setImmediate()
    await this.write(Buffer.from(this.texts.splice(0).join(''))).catch(refuseFile(this.path))
  }
}

type Paths = readonly (string | undefined)[]

/**
 * Gives `work` an output for each path that is given. The files appear only once all of them are whole. After
 * a failure or a signal there is no trace of them, and any older files are as they were.
 */
export async function withOutputs<Result>(
  paths: Paths,
  work: (outputs: (Output | undefined)[]) => Promise<Result>,
  { mustBeNew = false } = {}
): Promise<Result> {
  const given = paths.filter((path) => path !== undefined)
  const files = new Map<string, PartialFile>()
  const streams: FileHandle[] = []

  async function beginFiles(): Promise<void> {
    for (const path of given) {
      if (!mustBeNew && (await isStream(path))) continue
      files.set(path, await PartialFile.begin(path, { mustBeNew }).catch(refuseFile(path)))
    }
  }

  async function outputTo(path: string): Promise<Output> {
    const file = files.get(path)
    if (file) return new Output(path, true, (bytes) => file.write(bytes))
    // Opened a second time, a file behind it would be written at two places, one over the other.
    if (path === '/dev/stdout') return new Output(path, false, print)
    const stream = await open(path, 'a').catch(refuseFile(path))
    streams.push(stream)
    return new Output(path, false, (bytes) => stream.appendFile(bytes))
  }

  function tidy(): void {
    for (const file of files.values()) file.discard()
    for (const signal of SIGNALS) process.off(signal, end)
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    await Promise.allSettled([begun])
    tidy()
    // A shell stops its loop only if the command died of the signal. A container's first process cannot.
    process.kill(process.pid, signal)
    process.exit(128 + constants.signals[signal])
  }

  if (given.length > 0) for (const signal of SIGNALS) process.on(signal, end)
  const begun = beginFiles()
  try {
    await begun
    // Together, since each pipe waits for its reader, who may take them in any order.
    const outputs = await Promise.all(paths.map((path) => (path === undefined ? path : outputTo(path))))
    const result = await work(outputs)
    for (const output of outputs) await output?.flush()
    for (const [path, file] of files) await file.close().catch(refuseFile(path))
    for (const [path, file] of files) await file.finish().catch(refuseFile(path))
    return result
  } finally {
    tidy()
    await Promise.allSettled(streams.map((stream) => stream.close()))
  }
}

/** Writes a `.carom` file, which takes the place of no other unless it may. */
export function saveExperiment(
  path: string,
  experiment: Experiment,
  { mustBeNew = true } = {}
): Promise<void> {
  const text = blaming(path, () => writeExperiment(experiment))
  return withOutputs([path], async ([file]) => file!.add(text), { mustBeNew })
}

async function isStream(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined)
  return found !== undefined && (DESCRIPTOR.test(resolve(path)) || !(found.isFile() || found.isDirectory()))
}

/** Refuses an output that would take the place of an experiment, or of another output. */
export function checkOutputs(input: string, paths: Paths): void {
  const given = paths.filter((path) => path !== undefined)
  for (const [index, path] of given.entries()) {
    const use =
      (isSameFile(path, input) && 'the experiment itself') ||
      (given.slice(0, index).some((other) => isSameFile(path, other)) && 'already an output') ||
      ([path, realPath(path)].some(isExperiment) && 'the name of an experiment')
    if (use) throw new Refusal(`${path}: This is ${use}. Give each output a file of its own.`)
  }
}

const isExperiment = (path: string) => extname(path).toLowerCase() === '.carom'
