/** Works out each object's answer once, and keeps it for as long as that object lasts. */
export function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key) as Value;
}
