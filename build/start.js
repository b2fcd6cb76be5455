// `npm start -- FILE` is `carom FILE`, in the folder where it was typed, which npm has left.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../out/cli/carom.js')
