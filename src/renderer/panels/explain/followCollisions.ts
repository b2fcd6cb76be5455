import type { Workspace } from '../../workspace/workspace'

/** Turns the side panel to Explain when the playhead comes to a collision, and back on a rewind. */
export function followCollisions({ app, results }: Workspace): void {
  app.layout.returnFrom('explain')
  results.subscribe(({ collision, time }, before) => {
    if (time === 0 && !collision) return app.layout.returnFrom('explain')
    if (!collision || collision.number === before.collision?.number) return
    const isTyping = document.activeElement?.matches('#side :is(input[type=text], textarea)')
    if (!isTyping) app.layout.detourTo('explain')
  })
}
