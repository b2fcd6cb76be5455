/**
 * Bundler options for anything that holds the solver. Vite turns top-level `const` into `var`, which V8
 * must then load and check on every use, in the solver's inner loop too.
 */
export const KEEP_CONSTANTS = { output: { topLevelVar: false } }
