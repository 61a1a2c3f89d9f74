// Random chains of superseding and overriding, and what each surface makes of them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/core/content/load.ts';
import { apiRuling } from '../../src/core/content/publish/api.ts';
import { counterpartsOf } from '../../src/core/content/publish/counterparts.ts';
import { publish } from '../../src/core/content/publish/index.ts';
import { packOf } from '../../src/core/content/publish/pack.ts';
import {
  conflictNote,
  fullWarning,
  standingLine,
  standingWarning,
  summaryOf,
} from '../../src/core/content/publish/standing-words.ts';
import { holds, isOverridden, isSetAside } from '../../src/core/content/standing.ts';
import { exportRows } from '../../src/core/import/restore/export.ts';
import { createAnalyser } from '../../src/core/search/analyser.ts';
import type { Row } from '../../src/core/search/format.ts';
import { searchRecords } from '../../src/core/search/indexing/records.ts';
import { searchTables } from '../../src/core/search/indexing/tables.ts';
import type { Candidate } from '../../src/core/search/rank.ts';
import { inOrderOfStanding, stands } from '../../src/core/search/standing.ts';
import { memoryStore } from '../../src/core/store.ts';
import { english } from '../../src/core/words/english.ts';
import { loadLanguage } from '../../src/node/search/language.ts';
import { WITH_HOUSE_RULES } from '../sites/game.ts';
import { entry } from '../support/content.ts';

const GAMES = ['kites', 'boats'];
const analyser = createAnalyser(await loadLanguage('en'));

const targets = fc.uniqueArray(fc.nat(6), { maxLength: 3 });
const draws = fc.array(
  fc.record({
    game: fc.constantFrom('kites', ...GAMES),
    house: fc.boolean(),
    status: fc.constantFrom(...Array<string>(5).fill('current'), 'draft', 'withdrawn', 'superseded'),
    rank: fc.nat(3),
    supersedes: targets,
    overrides: targets,
  }),
  { minLength: 3, maxLength: 7, size: 'max' },
);

/** Superseding follows one order and overriding another, so only a mix of the two can go in a circle. */
const chains = draws.map((all) => {
  const idOf = (at: number) => `${all[at].game}/r${at}`;
  return all.map(({ rank, ...one }, at) => ({
    ...one,
    id: idOf(at),
    title: `Question ${at}?`,
    verdict: `Verdict ${at}.`,
    supersedes: one.supersedes.filter((other) => other < at).map(idOf),
    overrides: one.overrides.filter((other) => one.house && all[other]?.rank < rank).map(idOf),
  }));
});
type Written = (typeof chains extends fc.Arbitrary<infer All> ? All : never)[number];

function load(written: Written[]) {
  const rulings = written.map(({ id, house, ...fields }) => [
    `${id.replace('/', '/rulings/')}.mdx`,
    entry({ ...fields, source: house ? 'club' : 'faq', reason: 'Voted.' }, ''),
  ]);
  const games = GAMES.map((game) => [`${game}/game.yaml`, WITH_HOUSE_RULES]);
  const store = memoryStore(Object.fromEntries([['site.yaml', 'name: Club'], ...games, ...rulings]));
  return { store, ...loadContent(store) };
}

/** The manual's rules, worked out by transitive closure over the files as written. */
function oracle(all: Written[]) {
  type Relation = (from: Written, to: Written) => boolean;
  const closure = (step: Relation): Relation => {
    const leads = all.map((from) => all.map((to) => step(from, to)));
    for (const via of all.keys())
      for (const row of leads) for (const to of all.keys()) row[to] ||= row[via] && leads[via][to];
    return (from, to) => leads[all.indexOf(from)][all.indexOf(to)];
  };
  const counts = ({ status }: Written) => !['draft', 'withdrawn'].includes(status);
  const replaced: Relation = (old, by) => counts(by) && by.supersedes.includes(old.id);
  const overrode: Relation = (old, by) => counts(by) && by.overrides.includes(old.id);
  const isCurrent = (one: Written) => one.status === 'current' && !all.some((by) => replaced(one, by));
  const [descends, linked] = [closure(replaced), closure((a, b) => replaced(a, b) || overrode(a, b))];
  const inherits: Relation = (old, heir) =>
    heir.house && !linked(heir, old) && all.some((first) => overrode(old, first) && descends(first, heir));
  const yields = closure((a, b) => replaced(a, b) || (isCurrent(b) && (overrode(a, b) || inherits(a, b))));
  const holding = all.filter((one) => isCurrent(one) && !all.some((other) => yields(one, other)));
  return all.map((one) => {
    const governors = holding.filter((other) => yields(one, other));
    const isOpenDraft = one.status === 'draft' && !all.some((other) => yields(one, other));
    const shares = (other: Written) => all.some((old) => yields(old, one) && yields(old, other));
    return {
      ...one,
      governors,
      holds: holding.includes(one),
      setAside: !holding.includes(one) && !isOpenDraft,
      rivals: holding.includes(one) ? holding.filter((other) => other !== one && shares(other)) : [],
    };
  });
}

const sorted = (all: readonly (string | { id: string })[]) =>
  all.map((one) => (typeof one === 'string' ? one : one.id)).sort();

test('every surface agrees with an oracle on which rulings hold', () => {
  const seen = { long: 0, forks: 0, acrossGames: 0 };
  const property = fc.property(chains, (written) => {
    const expected = oracle(written);
    fc.pre(expected.every(({ governors }) => governors.length <= 4));
    const { casebook, problems, store } = load(written);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    const { rulings } = publish(casebook);
    const find = (id: string) => rulings.find((one) => one.id === id)!;
    const records = searchRecords(casebook, analyser);
    const tables = searchTables(casebook, analyser, records, new Map(rulings.map(({ id }) => [id, id])));
    const candidates = (tables.rows.flat() as [string, Row][]).map(
      ([id, row]) => ({ posting: { id }, row }) as Candidate,
    );
    const results = inOrderOfStanding(candidates).map(({ posting }) => posting.id);
    const exported = exportRows(casebook, store);
    const packs = GAMES.map(
      (game) =>
        packOf(
          rulings.filter((one) => one.game === game),
          find,
        ).entries,
    );

    for (const { id, game, verdict, governors, rivals, setAside, ...truth } of expected) {
      const [ruling, follow] = [find(id), sorted(governors)];
      const quotes = governors.map((other) => `${other.title} ${other.verdict}`).sort();
      const quotedIn = (text: string) => (text.match(/Question \d\? Verdict \d\./g) ?? []).sort();

      // Its page, and the note beside its calculator.
      const page = counterpartsOf(ruling, find, english);
      const prevailing = page.replacements.filter(({ prevails }) => prevails);
      expect(sorted(prevailing.map((other) => other.ruling))).toEqual(follow);
      expect(page.replacements.slice(0, prevailing.length)).toEqual(prevailing);
      expect(sorted(page.conflicts.map((other) => other.ruling))).toEqual(sorted(rivals));
      expect(page.warning !== '').toBe(setAside || rivals.length > 0);
      for (const { label, ruling: other } of page.replacements) {
        if (label === 'Superseded by') expect(other.supersedes).toContain(id);
        if (label === 'The house rule') expect(other.overrides).toContain(id);
      }

      // Lists and search results.
      const mark = /Superseded|Withdrawn|House rule applies/;
      expect([holds(ruling), isSetAside(ruling)]).toEqual([truth.holds, setAside]);
      expect(mark.test(standingLine(ruling, english))).toBe(setAside);
      expect(records.find(({ summary }) => summary.id === id)?.summary).toMatchObject({
        status: ruling.status,
        overridden: isOverridden(ruling),
        conflict: rivals.length > 0 || undefined,
      });
      expect(stands(candidates.find(({ posting }) => posting.id === id)!)).toBe(!setAside);
      for (const other of follow) expect(results.indexOf(other)).toBeLessThan(results.indexOf(id));

      // A citation, a preview image, and the text of a link preview or a feed entry.
      expect(quotedIn(fullWarning(ruling, find, english))).toEqual(quotes);
      expect(standingWarning(ruling, english) !== '').toBe(setAside);
      const summary = summaryOf(ruling, find, english);
      expect(quotedIn(summary)).toEqual(quotes);
      expect(summary.includes(`Verdict set aside: ${verdict}`)).toBe(setAside);
      expect(summary === verdict).toBe(!setAside && rivals.length === 0);

      // The API and an export.
      const api = apiRuling(ruling, '/');
      expect([sorted(api.governedBy), sorted(api.mayConflictWith)]).toEqual([follow, sorted(rivals)]);
      expect(api.status === 'current' && follow.length === 0).toBe(truth.holds);
      expect(sorted(exported.find((row) => row.id === id)?.governedBy as string[])).toEqual(follow);

      // The pack and its quick reference.
      const pack = packs[GAMES.indexOf(game)];
      expect(pack.some((one) => one.ruling.id === id)).toBe(!setAside);
      const inItsPlace = pack.filter(({ replaces }) => replaces.includes(ruling)).map((one) => one.ruling);
      expect(sorted(inItsPlace)).toEqual(['current', 'draft'].includes(ruling.status) ? follow : []);
      for (const { title } of rivals) expect(conflictNote(ruling, find, english)).toContain(title);

      // check.
      for (const rival of rivals) {
        const warns = (at: string, other: string) =>
          problems.some(
            ({ file, cause }) => file.endsWith(`${at.split('/')[1]}.mdx`) && cause.includes(`"${other}"`),
          );
        expect(warns(id, rival.id) || warns(rival.id, id)).toBe(true);
      }

      seen.long += Number(prevailing.some(({ label }) => label === 'In force now'));
      seen.forks += Number(follow.length > 1);
      seen.acrossGames += Number(governors.some((other) => other.game !== game));
    }
  });
  fc.assert(property, { seed: 15, numRuns: 120 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
