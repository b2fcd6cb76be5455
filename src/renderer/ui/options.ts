/** The name of each value that can be chosen. */
export type Names<Value extends string> = Readonly<Partial<Record<Value, string>>>

/** The options of a `Select`. */
export const optionsNamed = <Value extends string>(names: Names<Value>) =>
  (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value]! }))
