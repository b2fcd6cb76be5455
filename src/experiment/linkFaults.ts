import type { Setup } from './experiment'
import { faultAt, quote } from './fault'
import { MIN_MAGNITUDE } from './limits'
import { valueOf, type Field } from './setup/field'
import { LINK, reaches, spanOf, type Link } from './setup/link'

/** Throws for the first link that could not be made. The balls that they name are known to exist. */
export function checkLinks(setup: Setup): void {
  setup.links.forEach((link, index) => {
    const fault = faultOf(setup, link)
    if (fault) throw faultAt(setup, ['links', index, fault[0]], fault[1], 'conflict')
  })
}

function faultOf({ balls }: Setup, link: Link): [key: string, complaint: string] | undefined {
  const { kind, from, to, length, stiffness } = link
  if (typeof from !== 'string' && typeof to !== 'string')
    return ['to', `is ${quote(to)}, and "from" is a fixed point too. At least one must be a ball's name.`]
  for (const [key, { isFor }] of Object.entries<Field<Link>>(LINK.fields))
    if (valueOf(link, key) !== undefined && isFor?.(link) === false)
      return [key, `is given, but a ${kind} has none. Leave it out, or change "kind".`]
  if (kind === 'spring' && stiffness === undefined)
    return ['stiffness', 'is missing. A spring must have one, in N/m.']

  const span = spanOf(balls, link)
  if (span < MIN_MAGNITUDE && (kind !== 'string' || length === undefined))
    return ['to', 'is in the same place as "from". The two ends must start apart.']
  if (reaches(balls, link)) return
  const rule = kind === 'rod' ? 'A rod must start at its length' : 'A string must reach'
  return [
    'length',
    `is ${length}, but its ends start ${span} m apart. ${rule}: leave "length" out to fit it.`
  ]
}
