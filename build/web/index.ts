// `npm run web`
import { serve, SITE } from './server'

const { resolvedUrls } = await serve(SITE, Number(process.env.PORT ?? 4173))
console.log(`Carom is at ${resolvedUrls!.local[0]} until you press Ctrl+C.`)
console.log(`To publish it, copy the folder ${SITE} to any web server.`)
