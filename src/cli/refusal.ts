import { diskProblem } from '../experiment/diskProblem'

/** Something that the user can put right. Its message is shown without a stack trace. */
export class Refusal extends Error {}

/** Turns a failure to read or write this file into a refusal that names it. */
export const refuseFile =
  (file: string) =>
  (error: unknown): never => {
    throw new Refusal(`${file}: ${diskProblem(error)}`)
  }

/** A message can quote a file, whose control characters must not reach the terminal. */
export const printable = (message: string): string => message.replace(/[^\P{Cc}\n]/gu, '?')

/** Tells the user something, on standard error. */
export const warn = (message: string): void => console.error(printable(message))
