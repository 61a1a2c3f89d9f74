/** The figures, steps and chart with which the widgets describe a broadside. */
import { formatAverage, formatChance, type Distribution } from '../../core/dice/index.ts';
import {
  average,
  chance,
  plural,
  type Figure,
  type MarkedDie,
  type Odds,
  type Step,
} from '../../core/widgets/index.ts';
import { broadsideChance, broadsideHits, broadsideOdds, neededRoll, SIDES } from './rules.ts';

type Ranks = readonly number[];
type Chart = Extract<Odds, { series: unknown }>;

function everyFace(needed: number): MarkedDie[] {
  return Array.from({ length: SIDES }, (_, index) => {
    const face = index + 1;
    return face >= needed ? { face, note: 'hit', tone: 'good' } : { face, note: 'miss', tone: 'muted' };
  });
}

/** Follows "the broadside": "needs 5 or more and scores 4 hits". */
export function outlook(ranks: Ranks): string {
  const needed = neededRoll(ranks);
  if (needed > SIDES) return `can never hit, since no roll beats a rank of ${SIDES}`;
  return `needs ${needed < SIDES ? `${needed} or more` : `a ${needed}`} and scores ${broadsideHits(ranks)} hits`;
}

export function broadsideFigures(ranks: Ranks, rivalRanks?: Ranks): Figure[] {
  const figure = (name: string, label: string, of: (ranks: Ranks) => Figure['value']): Figure => ({
    name,
    label,
    value: of(ranks),
    ...(rivalRanks && { rival: of(rivalRanks) }),
  });
  return [
    figure('needed', 'Roll needed', (each) => (each.length ? neededRoll(each) : 'No roll')),
    figure('hits', 'Hits if it lands', broadsideHits),
    figure('chance', 'Chance to hit', (each) => chance(broadsideChance(each))),
    figure('average', 'Average hits', (each) => average(broadsideOdds(each).mean())),
  ];
}

export function rollStep(ranks: Ranks): Step {
  const needed = neededRoll(ranks);
  return {
    text: `One die, rolled for the whole ship, has to beat the highest rank, which is ${needed - 1}${needed > SIDES ? ', so no roll can hit' : ''}.`,
    ruling: 'pirates-csg/broadsides-hit-roll',
    dice: everyFace(needed),
    ...(needed > SIDES && { basis: 'inferred' }),
  };
}

export function hitsStep(ranks: Ranks): Step {
  return {
    text: `With ${plural(ranks.length, 'available cannon')}, a success is worth ${ranks.length} + 1 = ${broadsideHits(ranks)} hits.`,
    ruling: 'pirates-csg/broadsides-hit-count',
  };
}

/** What a different set of cannons would do; `change` is the sentence's subject. */
export function worthOf(change: string, ranks: Ranks, rivalRanks: Ranks): string {
  const [odds, rivalOdds] = [broadsideChance(ranks), broadsideChance(rivalRanks)];
  const [mean, rivalMean] = [broadsideOdds(ranks).mean(), broadsideOdds(rivalRanks).mean()];
  const isSameChance = odds.compare(rivalOdds) === 0;
  const isSameMean = mean.compare(rivalMean) === 0;
  if (isSameChance && isSameMean)
    return `${change} would change nothing: the broadside cannot hit either way.`;
  const averages = isSameMean
    ? `leave the average at ${formatAverage(mean)}`
    : `take the average hits from ${formatAverage(mean)} to ${formatAverage(rivalMean)}`;
  const chances = isSameChance
    ? `leave the chance at ${formatChance(odds)}`
    : `take the chance from ${formatChance(odds)} to ${formatChance(rivalOdds)}`;
  return `${change} would ${chances}, and ${averages}.`;
}

function chartBeside(ranks: Ranks, label: string, rival: Distribution | undefined): Chart {
  return {
    title: 'All of the hits, or none',
    unit: 'Hits',
    mark: { at: broadsideHits(ranks), label: 'A success' },
    series: [
      { label: 'Ruling', distribution: broadsideOdds(ranks) },
      ...(rival ? [{ label, distribution: rival }] : []),
    ],
  };
}

/** Beside a reading that counts other cannons. */
export function hitsChart(ranks: Ranks, rivalLabel: string, rivalRanks?: Ranks): Chart {
  return chartBeside(ranks, rivalLabel, rivalRanks && broadsideOdds(rivalRanks));
}

/** Beside a reading that hits on a roll one lower. */
export function oneLowerChart(ranks: Ranks, rivalLabel: string): Chart {
  return chartBeside(ranks, rivalLabel, broadsideOdds(ranks, neededRoll(ranks) - 1));
}
