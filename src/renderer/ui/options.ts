/** The options of a `Select` or a `Segmented`, from the name of each value. */
export const optionsNamed = <Value extends string = string>(names: Readonly<Record<string, string>>) =>
  (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }))
