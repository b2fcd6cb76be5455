import { setFlagsFromString } from 'node:v8'

/**
 * Call before a long run in Node. Node 20's V8 sometimes swaps compiled code into the middle of the
 * solver's inner loop and then never compiles that function whole, which leaves about one run in eight
 * four times slower. The solver is called in short slices, so it loses nothing without such swaps.
 */
export function keepCompiled(): void {
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--no-use-osr')
}
