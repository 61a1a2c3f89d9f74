import type { JSX } from 'preact';
import { leftOutNote, noticesOf } from '../../core/widgets/notices.ts';
import type { State } from '../../core/widgets/state.ts';
import { Button } from './Button.tsx';
import type { Apply } from './controls.ts';

export function Notices({ state, set }: { readonly state: State; readonly set: Apply }): JSX.Element {
  const leftOut = leftOutNote(state);
  return (
    <div class="w-notices" role="status">
      {noticesOf(state).map(({ name, text, offer }) => (
        <div key={name}>
          <p data-notice>{text}</p>
          {offer && <Button press={() => set({ [name]: state.values[name] })}>{offer}</Button>}
        </div>
      ))}
      {leftOut && <p class="w-hint">{leftOut}</p>}
    </div>
  );
}
