// Prints how the searches did on one file of questions.
import { rates, type Outcome, type Rate } from './score.ts';

/** `results` is keyed by the search engine's name. */
export function printRates(results: ReadonlyMap<string, Outcome[]>): void {
  console.table(Object.fromEntries([...results].map(([search, outcomes]) => [search, totals(outcomes)])));
  for (const group of ['language', 'style'] as const) {
    const rows: Record<string, Record<string, string>> = {};
    for (const [search, outcomes] of results) {
      const answerable = outcomes.filter((outcome) => outcome.answerable);
      for (const [name, members] of Map.groupBy(answerable, (outcome) => outcome[group])) {
        if (name) (rows[name] ??= {})[search] = percent(rates(members).first);
      }
    }
    if (Object.keys(rows).length === 0) continue;
    console.log(`First, by ${group}`);
    console.table(rows);
  }
}

function totals(outcomes: readonly Outcome[]): Record<string, string> {
  const { first, topThree, offerRight, answered, answeredRightly, invented } = rates(outcomes);
  return {
    first: percent(first),
    'top three': percent(topThree),
    'offer is right': percent(offerRight),
    answered: percent(answered),
    'answered rightly': percent(answeredRightly),
    invented: percent(invented),
  };
}

function percent({ count, of }: Rate): string {
  return of === 0 ? 'none' : `${((100 * count) / of).toFixed(1)}% (${count}/${of})`;
}

/** Lists the questions whose answer was not first, and those for which one was invented. */
export function printMisses(outcomes: readonly Outcome[]): void {
  const listed = (ids: string[]): string => ids.join(', ') || 'nothing';
  for (const { text, answers, answerable, found, offered, place } of outcomes) {
    if (answerable ? place === 1 : !offered) continue;
    const where = Number.isFinite(place) ? `place ${place}` : 'missed';
    console.log(`${text} (${answerable ? where : 'invented'}, ${offered ? 'offered' : 'not offered'})`);
    console.log(`  wanted ${listed(answers)}\n  found  ${listed(found.slice(0, 3))}`);
  }
}
