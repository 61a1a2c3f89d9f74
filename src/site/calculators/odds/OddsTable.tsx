import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownChance } from '../../../core/widgets/shown.ts';
import { ratioText } from '../../../core/dice/fraction.ts';
import type { DistributionOdds } from '../../../core/widgets/index.ts';
import { widget as words } from '#words';
import type { Column, View } from './series.ts';

interface Props {
  readonly odds: DistributionOdds;
  readonly columns: readonly Column[];
  readonly view: View;
}

/** A table up to this long is always in the page, so that it opens without JavaScript. */
const MOST_READY_ROWS = 60;

export function OddsTable({ odds, columns, view }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [isExact, setExact] = useState(false);
  return (
    <details class="w-odds-table" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.oddsTable}</summary>
      <label class="w-check">
        <input type="checkbox" checked={isExact} onChange={() => setExact(!isExact)} />
        {words.fractions}
      </label>
      {(isOpen || columns.length <= MOST_READY_ROWS) && (
        <table>
          <thead>
            <tr>
              <th scope="col">{odds.unit}</th>
              {odds.series.map(({ label }) => (
                <th scope="col">{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns.map((column) => (
              <tr>
                <th scope="row">
                  {words.views[view]} {column.outcome}
                </th>
                {column[view].map((chance) => (
                  <td>{isExact ? ratioText(chance) : shownChance(chance)}</td>
                ))}
              </tr>
            ))}
            {isExact && (
              <tr>
                <th scope="row">{words.mean}</th>
                {odds.series.map(({ distribution }) => (
                  <td>{distribution.mean().toString()}</td>
                ))}
              </tr>
            )}
          </tbody>
        </table>
      )}
    </details>
  );
}
