import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { average } from '../../../core/widgets/helpers.ts';
import { shownChance, shownFigure } from '../../../core/widgets/shown.ts';
import { chance as quantity } from '../../../core/widgets/helpers.ts';
import type { ChanceOdds, DistributionOdds, Odds } from '../../../core/widgets/index.ts';
import { Exact } from '../Answer.tsx';
import { widget as words } from '#words';
import { Chart } from '../odds/Chart.tsx';
import { OddsTable } from '../odds/OddsTable.tsx';
import { columnsOf, openingOutcome, withoutTails, type View } from '../odds/series.ts';

function ChanceBars({ odds }: { readonly odds: ChanceOdds }): JSX.Element {
  return (
    <ul class="w-bars">
      {odds.chances.map(({ label, chance, rival }) => (
        <li>
          <span>{label}</span> <b>{shownChance(chance)}</b>
          <svg aria-hidden="true">
            <rect class={`w-s${rival ? 1 : 0}`} width={`${chance.toNumber() * 100}%`} height="100%" />
          </svg>
          <Exact value={quantity(chance)} />
        </li>
      ))}
    </ul>
  );
}

function Distributions({ odds }: { readonly odds: DistributionOdds }): JSX.Element {
  const { series, mark } = odds;
  // A selected column is forgotten when the inputs change, and the marked outcome is shown again.
  const [chosenView, setView] = useState<View>();
  const [pick, setPick] = useState<{ odds: Odds; outcome: number }>();
  const view = chosenView ?? odds.view ?? 'exactly';
  const columns = columnsOf(
    series.map(({ distribution }) => distribution),
    mark?.at,
  );
  const drawn = withoutTails(columns, mark?.at);
  const wanted = pick?.odds === odds ? pick.outcome : openingOutcome(drawn, odds);
  const picked = drawn.find(({ outcome }) => outcome >= wanted) ?? drawn[0];

  return (
    <>
      <div class="w-views">
        {(['exactly', 'atLeast'] as const).map((each) => (
          <button type="button" aria-pressed={each === view} onClick={() => setView(each)}>
            {words.views[each]}
          </button>
        ))}
      </div>
      {picked && (
        <Chart
          odds={odds}
          columns={drawn}
          view={view}
          picked={picked}
          pick={(outcome) => setPick({ odds, outcome })}
        />
      )}
      <table class="w-readout">
        <thead>
          <tr>
            <th scope="col">{odds.unit}</th>
            <th scope="col">
              {words.views[view]} {picked?.outcome}
            </th>
            <th scope="col">{words.mean}</th>
          </tr>
        </thead>
        <tbody>
          {picked?.[view].map((chance, index) => (
            <tr>
              <th scope="row">
                <svg aria-hidden="true">
                  <rect class={`w-s${index}`} x="1" y="1" width="12" height="12" />
                </svg>
                {series[index]?.label}
              </th>
              <td>{shownChance(chance)}</td>
              <td>{series[index] && shownFigure(average(series[index].distribution.mean()))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <OddsTable odds={odds} columns={columns} view={view} />
    </>
  );
}

export default function OddsSection({ odds }: { readonly odds: readonly Odds[] }): JSX.Element {
  return (
    <section>
      <h3>{words.odds}</h3>
      {odds.map((each) => (
        <figure class="w-odds">
          <figcaption>{each.title}</figcaption>
          {'series' in each ? <Distributions odds={each} /> : <ChanceBars odds={each} />}
        </figure>
      ))}
    </section>
  );
}
