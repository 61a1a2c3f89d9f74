import type { JSX } from 'preact';
import type { Hit } from '../../core/search/types.ts';
import { fill } from '../../core/words/phrases.ts';
import { stateOf } from '../spoilers/locks.ts';
import { spoilers as words } from '#words';

export type SetLock = (lock: string, unlocked: boolean) => void;

export function LockButton({
  spoiler,
  setLock,
}: {
  spoiler: NonNullable<Hit['spoiler']>;
  setLock: SetLock;
}): JSX.Element {
  const { lock, label, locked } = spoiler;
  const name = fill(locked ? words.unlockLabel : words.lockLabel, { label });
  return (
    <button class="button" type="button" aria-label={name} onClick={() => setLock(lock, locked)}>
      {locked ? words.unlock : words.lock}
    </button>
  );
}

/** A line for each unlocked label among the hits, from which it can be locked again. */
export function UnlockedLabels({ hits, setLock }: { hits: readonly Hit[]; setLock: SetLock }): JSX.Element {
  const labels = new Map(
    hits.flatMap(({ spoiler }) => (spoiler?.locked === false ? [[spoiler.lock, spoiler]] : [])),
  );
  return (
    <>
      {[...labels].map(([lock, spoiler]) => (
        <p key={lock} class="lock-row">
          <span>
            {spoiler.label}{' '}
            <small>{stateOf(lock) === 'unkept' ? words.unlockedForNow : words.unlocked}</small>
          </span>
          <LockButton {...{ spoiler, setLock }} />
        </p>
      ))}
    </>
  );
}
