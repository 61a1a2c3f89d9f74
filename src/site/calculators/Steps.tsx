import type { JSX } from 'preact';
import type { Step } from '../../core/widgets/index.ts';
import { DiceRow } from './Die.tsx';
import { widget as words } from '#words';

function RulingLink({ id }: { readonly id: string }): JSX.Element {
  return (
    <a href={`${import.meta.env.BASE_URL}${id}/`}>
      <span class="visually-hidden">{words.rulingLink}</span>
      {id.slice(id.indexOf('/') + 1).replaceAll('-', ' ')}
    </a>
  );
}

export function Steps({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  return (
    <section>
      <h3>{words.working}</h3>
      <ol class="w-steps">
        {steps.map(({ text, basis, dice, ruling }) => (
          <li>
            <p>
              {basis && (
                <b class={`w-tag ${basis === 'open' ? 'w-warn' : 'w-neutral'}`}>{words.basis[basis]}</b>
              )}{' '}
              {text} {ruling && <RulingLink id={ruling} />}
            </p>
            {dice && <DiceRow dice={dice} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
