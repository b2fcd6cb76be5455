/** Works a thing out once for each object, and forgets it with the object. Nothing here is changed in place. */
export function onceEach<Input extends object, Value>(
  work: (input: Input) => Value
): (input: Input) => Value {
  const known = new WeakMap<Input, Value>()
  return (input) => (known.has(input) ? known : known.set(input, work(input))).get(input)!
}
