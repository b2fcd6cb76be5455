import type { WebContents } from 'electron'
import type { Requests } from '../../host/host'

type Reply<Name extends keyof Requests> = Awaited<ReturnType<Requests[Name]>> | undefined

/** Carries requests to a window's page, which may be loading still, and may die at any time. */
export class PageLink {
  isAlive = false
  private tickets = 0
  private readonly unanswered = new Map<number, (answer?: unknown) => void>()
  private readonly unsent: (() => void)[] = []

  constructor(private readonly contents: WebContents) {
    const end = () => {
      this.isAlive = false
      for (const ticket of this.unanswered.keys()) this.reply(ticket)
    }
    contents.on('render-process-gone', end).on('did-navigate', end).on('destroyed', end)
  }

  /** Waits for the page to start. Gives undefined if it fails or dies before it has answered. */
  ask<Name extends keyof Requests>(name: Name, ...values: Parameters<Requests[Name]>): Promise<Reply<Name>> {
    return new Promise((resolve) => {
      const send = () => {
        this.unanswered.set(++this.tickets, resolve as (answer: unknown) => void)
        this.contents.send(name, this.tickets, ...values)
      }
      if (this.isAlive) send()
      else this.unsent.push(send)
    })
  }

  start(): void {
    this.isAlive = true
    for (const send of this.unsent.splice(0)) send()
  }

  reply(ticket: number, answer?: boolean): void {
    this.unanswered.get(ticket)?.(answer)
    this.unanswered.delete(ticket)
  }
}
