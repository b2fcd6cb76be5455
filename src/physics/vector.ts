/** An x and a y, with y pointing up. */
export type Vector = readonly [x: number, y: number]

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1]]
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1]]
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor]
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1]
export const cross = (a: Vector, b: Vector): number => a[0] * b[1] - a[1] * b[0]

/** Math.hypot is not used: unlike sqrt, its last bit differs between JavaScript engines. */
export const magnitude = (a: Vector): number => Math.sqrt(dot(a, a))
