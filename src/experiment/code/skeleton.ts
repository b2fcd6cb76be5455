/** What the editor starts from. */
export const SKELETON = `// Called for two balls that touch or overlap.
// A ball is { x, y, vx, vy, radius, mass }.
// e is the restitution.
function collide(a, b, e) {
  const dx = b.x - a.x
  const dy = b.y - a.y

  // Set a.vx, a.vy, b.vx and b.vy here.
}
`
