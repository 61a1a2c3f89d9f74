import type { JSX } from 'preact';
import type { Tray } from '../../../core/widgets/index.ts';
import { Marked, needsNumerals } from '../Die.tsx';
import type { DiagramProps } from '../diagrams/props.ts';

export default function TrayView({ diagram: { rows }, set }: DiagramProps<Tray>): JSX.Element {
  const numerals = needsNumerals(rows.flatMap(({ dice }) => dice.map(({ face }) => face)));
  return (
    <>
      {rows.map(({ label, dice }) => (
        <div role="group" aria-label={label}>
          <p class="w-hint">{label}</p>
          <div class="w-tray">
            {dice.map(({ set: change, ...die }) => {
              const marked = <Marked die={die} numerals={numerals} />;
              return change ? (
                <button type="button" onClick={() => set(change)}>
                  {marked}
                </button>
              ) : (
                marked
              );
            })}
          </div>
        </div>
      ))}
    </>
  );
}
