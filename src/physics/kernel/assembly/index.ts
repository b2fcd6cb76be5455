// The solvers' inner loops, in AssemblyScript. They run three times as fast as in JavaScript, which checks
// every index. After changing them, run `npm run kernel`. Arguments of type usize are addresses in bytes.
export { placeFactor } from './cholesky'
export { interiorPoint } from './interiorPoint'
export { measure, pushAll } from './rows'
export { relax, substeps } from './sweeps'
