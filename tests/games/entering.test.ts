import { expect, test } from 'vitest';
import { readQuery } from '../../src/core/widgets/address.ts';
import type { Grid, Values } from '../../src/core/widgets/index.ts';
import { noticesOf } from '../../src/core/widgets/notices.ts';
import { stateAfter, stateOf } from '../../src/core/widgets/state.ts';
import { exampleValues } from '../../src/core/widgets/widget.ts';
import bombardment from '../../src/games/campaign-draft/widgets/bombardment-table.ts';
import carefulAim from '../../src/games/oak-and-iron/widgets/careful-aim.ts';
import crew from '../../src/games/oak-and-iron/widgets/targeting-crew-freeboard.ts';
import objectives from '../../src/games/war-at-sea/widgets/capturing-objectives.ts';
import { columnsOf, openingOutcome } from '../../src/site/calculators/odds/series.ts';
import { bundledWidgets, check, solveQuery } from '../widgets/harness.ts';

test('a run of digits is read by the sides that the dice have', () => {
  check(bombardment, '?roll=6543', { total: 18 });
  expect(readQuery(bombardment, '?roll=12&sides=12').values.roll).toEqual([12]);
  expect(readQuery(bombardment, '?roll=56471').misfits).toEqual({ roll: [5, 6, 4, 7, 1] });
  expect(
    stateAfter(bombardment, readQuery(bombardment, '?roll=12&sides=12'), { sides: 9 }).values.roll,
  ).toEqual([9]);
});

test('a half-typed number of dice does not cost the swords', () => {
  const typed = ['', '1', '10'].reduce(
    (state, rolled) => stateAfter(crew, state, {}, { rolled }),
    readQuery(crew, '?swords=3'),
  );
  expect([typed.values.swords, noticesOf(typed)]).toEqual([3, []]);
});

test('against ordinary freeboard one sword is a hit, by inference', () => {
  check(crew, '?freeboard=ordinary&swords=1', { fatigue: 2, helm: 'Yes' });
  expect(solveQuery(crew, '?freeboard=ordinary&swords=1').steps[1]).toMatchObject({ basis: 'inferred' });
});

test('Careful Aim takes any symbol by name', () => {
  check(carefulAim, '?roll=musket,sail,pistol', { rerolls: 2, chance: '13/64' });
});

test('a unit joins another kind in its sector, and a second tap lifts only that unit', () => {
  const tapped = (values: Values) =>
    stateOf(objectives, { ...values, ...(objectives.solve(values).board![0] as Grid).cells[2]![3]!.set })
      .values;
  const { values } = stateOf(objectives);
  expect(objectives.solve(tapped(values)).answer).toContain('an enemy ship denies you');
  expect(tapped(tapped(values))).toEqual(values);
});

test('a chart with no mark opens on an outcome that can happen', async () => {
  const charts = (await bundledWidgets())
    .flatMap(({ widget }) =>
      widget.examples.map((example) => widget.solve(stateOf(widget, exampleValues(widget, example)).values)),
    )
    .flatMap(({ odds = [] }) => odds.filter((each) => 'series' in each).filter(({ mark }) => !mark));
  expect(charts).not.toEqual([]);
  for (const chart of charts) {
    const distributions = chart.series.map(({ distribution }) => distribution);
    const outcome = openingOutcome(columnsOf(distributions), chart);
    expect(distributions[0]!.exactly(outcome).toNumber(), chart.title).toBeGreaterThan(0);
  }
});
