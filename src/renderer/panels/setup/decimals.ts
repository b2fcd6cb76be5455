/** The decimals that fields are padded to, among quantities of about this size: 2 for a few metres. */
export const decimalsFor = (size: number): number => Math.max(0, 2 - Math.floor(Math.log10(size)))
