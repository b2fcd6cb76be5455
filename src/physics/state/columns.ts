/** A copy of a column, with zeros added up to this length. */
export function longer<Column extends Float64Array | Int32Array | Uint8Array>(
  column: Column,
  length: number
): Column {
  const copy = new (column.constructor as new (length: number) => Column)(length)
  copy.set(column)
  return copy
}
