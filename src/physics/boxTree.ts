export interface Box {
  left: number
  bottom: number
  right: number
  top: number
}

const NODE = 6
const [LEFT, BOTTOM, RIGHT, TOP, ITEM, SKIP] = [0, 1, 2, 3, 4, 5]

/** Finds which of many unmoving boxes meet a given one, in logarithmic time and for any mix of sizes. */
export class BoxTree {
  /** In depth-first order. SKIP is where to go on if a node is missed; ITEM is −1 except in leaves. */
  private readonly nodes: Float64Array

  constructor(boxes: readonly Box[]) {
    const nodes: number[] = []
    if (boxes.length > 0) addNode(nodes, boxes, [...boxes.keys()])
    this.nodes = Float64Array.from(nodes)
    Object.freeze(this)
  }

  /** Writes the index of each box that meets `box` into `found` from `count` on; returns the new count. */
  search(box: Box, found: Int32Array, count: number): number {
    const { nodes } = this
    for (let at = 0; at < nodes.length;) {
      const meets =
        nodes[at + LEFT] <= box.right &&
        nodes[at + RIGHT] >= box.left &&
        nodes[at + BOTTOM] <= box.top &&
        nodes[at + TOP] >= box.bottom
      if (meets && nodes[at + ITEM] >= 0) found[count++] = nodes[at + ITEM]
      at = meets ? at + NODE : nodes[at + SKIP] | 0
    }
    return count
  }
}

function addNode(nodes: number[], boxes: readonly Box[], items: number[]): void {
  const at = nodes.length
  let { left, bottom, right, top } = boxes[items[0]]
  for (const item of items) {
    left = Math.min(left, boxes[item].left)
    bottom = Math.min(bottom, boxes[item].bottom)
    right = Math.max(right, boxes[item].right)
    top = Math.max(top, boxes[item].top)
  }
  nodes.push(left, bottom, right, top, items.length === 1 ? items[0] : -1, 0)
  if (items.length > 1) {
    const wide = right - left > top - bottom
    const middle = (box: Box) => (wide ? box.left + box.right : box.bottom + box.top)
    items.sort((a, b) => middle(boxes[a]) - middle(boxes[b]))
    addNode(nodes, boxes, items.slice(0, items.length >> 1))
    addNode(nodes, boxes, items.slice(items.length >> 1))
  }
  nodes[at + SKIP] = nodes.length
}
