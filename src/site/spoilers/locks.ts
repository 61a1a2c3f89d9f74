// The spoiler labels that the reader has unlocked on this device.

/** A label's file: by ruling id, its real wording. `heading` is what its title adds to its verdict. */
export type Unlocked = Record<string, Record<'title' | 'heading' | 'verdict', string>>;

/** `unkept` is unlocked for this page only, because storage is switched off or full. */
export type LockState = 'locked' | 'kept' | 'unkept';

const CHANGED = 'casebook:locks';
const unkept = new Set<string>();

/** The key includes the base path, because sites on one host share localStorage. */
function keyOf(lock: string): string {
  return `casebook:${import.meta.env.BASE_URL}:unlocked:${lock}`;
}

export function stateOf(lock: string): LockState {
  if (unkept.has(lock)) return 'unkept';
  try {
    return localStorage.getItem(keyOf(lock)) ? 'kept' : 'locked';
  } catch {
    return 'locked';
  }
}

export function isUnlocked(lock: string): boolean {
  return stateOf(lock) !== 'locked';
}

export function setUnlocked(lock: string, unlocked: boolean): void {
  unkept.delete(lock);
  try {
    if (unlocked) localStorage.setItem(keyOf(lock), '1');
    else localStorage.removeItem(keyOf(lock));
  } catch {
    if (unlocked) unkept.add(lock);
  }
  dispatchEvent(new Event(CHANGED));
}

/** Calls back when a lock may have changed: on this page, in another tab, or before Back returned here. */
export function watchLocks(changed: () => void): void {
  for (const type of [CHANGED, 'storage', 'pageshow']) addEventListener(type, changed);
}
