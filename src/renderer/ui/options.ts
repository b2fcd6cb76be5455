/** The options of a `Select` or a `Segmented`, from the name of each value. */
export const optionsNamed = <Value extends string>(names: Record<Value, string>) =>
  (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }))
