/** Keeps the latest `most` results of `load`. A failure is forgotten, so that the next call tries again. */
export function remember<Value>(
  load: (key: string) => Promise<Value>,
  most = 500,
): (key: string) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>();
  return (key) => {
    let value = kept.get(key);
    if (!value) {
      value = load(key);
      value.catch(() => kept.delete(key));
    }
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > most) kept.delete(kept.keys().next().value ?? key);
    return value;
  };
}
