/** The keys and choices that a JSON Schema offers, and those that some files use, each as `wall.motion.phase`. */
export function keysOf(schema, files) {
  const [offered, used] = [new Set(), new Set()]

  function visit(rules, value, place) {
    const name = (rules.allOf?.[0] ?? rules).$ref?.split('/').at(-1)
    if (name) return visit(schema.definitions[name], value, name)
    for (const choice of rules.enum ?? []) offered.add(`${place} = ${choice}`)
    if (rules.enum) used.add(`${place} = ${value}`)
    for (const [key, inner] of Object.entries(rules.properties ?? {})) {
      offered.add(`${place}.${key}`)
      // An empty list shows nothing of its items.
      if (value[key] === undefined || value[key].length === 0) continue
      used.add(`${place}.${key}`)
      visit(inner, value[key], `${place}.${key}`)
    }
    if (rules.items) for (const item of value) visit(rules.items, item, place)
  }
  for (const file of files) visit(schema, file, 'file')
  return { offered, used }
}
