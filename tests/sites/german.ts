// A site in Austrian German. The game "marked" and the interface are in stand-in words, and "kites" is left readable.
import path from 'node:path';
import { stringify } from 'yaml';
import { commit } from '../history/repository.ts';
import { entry, folderWith, KITES, writeFiles, type Files } from '../support/content.ts';
import { STAND_INS, standIn } from '../words/stand-ins.ts';
import { SAMPLERS } from './samplers.ts';

export const MARKUP = '<б>Ж</б> & "Я"';
const WORDS = {
  ...STAND_INS,
  site: { ...STAND_INS.site, footer: MARKUP, homeHeading: undefined },
  search: { ...STAND_INS.search, noResult: MARKUP },
};

/** Puts stand-ins for whatever is «between marks». */
const mark = (text: string) => text.replace(/«(.*?)»/g, (_, words: string) => standIn(words));
/** A slug or an id, which pages show here and there. */
export const id = (name: string) => standIn(name).slice(1, -1);
export const GAME = id('marked');

const ruling = (name: string, fields: object, body = '«A gust moves it.»'): Files => ({
  [`${GAME}/rulings/${id(name)}.mdx`]: mark(
    entry(
      { title: `«Can a kite ${name}?»`, verdict: '«Once a turn.»', game: GAME, source: id('faq'), ...fields },
      body,
    ),
  ),
});

const CALLOUTS = ['Rule', 'Example', 'Inferred', 'Open', 'Assumed', 'Note', 'Spoiler', 'Old'];
const pool = (dice: number) =>
  `## «Roll»\n\n«A gust.»[^1]\n\n<DicePool dice="${dice}" hit="5" double="6" rerolls="1" rivalHit="4" />\n\n[^1]: «Mostly.»`;
const PROSE = [
  ...CALLOUTS.map((name) => `## «Part»\n\n<${name}>«Some words.»</${name}>`),
  `- [x] «Done»\n- [ ] «Not done»\n\n[[${id('dive')}]]`,
].join('\n\n');
const TABLES = [
  '<Lookup roll="2d6">\n\n| | «Near» | «Far» |\n|-|-|-|\n| 2-6 | 1.500 | «Miss» |\n| 8+ | «Hit» | |\n\n</Lookup>',
  '<Checklist pass="«Yes.»" fail="«No.»">\n\n- «Windy»\n- [x] «Dry»\n\n</Checklist>',
].join('\n\n');

/** The sampler, which has every kind of input and diagram, with stand-ins for its words. */
const SAMPLER = `import sampler from './_sampler.ts';
const PROSE = /^(label|title|item|group|suffix|answer|text|note|unit|caption|head|rows)$/;
const standIn = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));
const marked = (value, key = '') =>
  typeof value === 'string' ? (PROSE.test(key) ? standIn(value) : value)
  : Array.isArray(value) ? value.map((each) => marked(each, key))
  : value?.constructor === Object ? Object.fromEntries(Object.entries(value).map(([name, each]) => [name, marked(each, name)]))
  : value;
export default { ...marked(sampler), solve: (values) => marked(sampler.solve(values)) };`;

const TAGS = { keyword: '«Tailwind»', phase: id('flight'), date: '2024-03-05' };
const CONTENT = {
  'site.yaml': mark(
    `name: «Club»\nlanguage: de-AT\nremoved: [{ id: ${id('marbles')}, reason: «Unplayed.» }]\n`,
  ),
  'words.yaml': stringify(WORDS),
  'pages/о.mdx': mark('---\ntitle: «League»\n---\n«Be kind.»\n'),
  [`${GAME}/game.yaml`]: mark(`name: «Kites»
editions: [1.0, 2.0]
phases: [{ id: ${id('flight')}, name: «Flight» }]
keywords: [{ name: «Tailwind», synonyms: [«breeze»] }]
sources:
  - { id: ${id('faq')}, title: «Answers», authority: official, edition: 2.0, link: "https://publisher.example/" }
  - { id: ${id('club')}, title: «Ours», authority: house }
`),
  [`${GAME}/glossary.yaml`]: mark('- { term: «gust», definition: «Wind.» }\n'),
  ...ruling('climb', { parent: id('dive'), edition: '1.0', review: 'Ask Sam' }, PROSE),
  ...ruling('land', { ...TAGS, status: 'draft' }, TABLES),
  ...ruling('spin', {}, '<Widget use="sampler" />'),
  ...ruling('hover', { source: id('club'), overrides: id('spin'), answer: 'depends' }),
  ...ruling('glide', { supersedes: id('drift') }),
  ...ruling('drift', {}),
  ...ruling('burn', { status: 'withdrawn', reason: '«A slip.»' }),
  ...ruling('win', { ...TAGS, spoiler: '«Scenario 3»' }),
  'kites/game.yaml': KITES.replace(/name: Kites/, mark('name: «Boats»')),
  'kites/rulings/wind.mdx': entry({ title: 'Gelten die Karten bei Sturm?' }),
};

/** The ruling "dive" before and after an edit. */
const WORDINGS = [
  ruling('dive', { ...TAGS, answer: 'no' }, `${pool(1)}\n\n<Assumed>«Calm.»</Assumed>`),
  ruling('dive', { ...TAGS, answer: 'yes', verdict: '«Twice a turn.»' }, pool(2)),
];

export function germanClub() {
  const club = folderWith({
    'widgets/_symbols.ts': SAMPLERS['widgets/_symbols.ts'],
    'widgets/_sampler.ts': SAMPLERS['widgets/sampler.ts'],
    'widgets/sampler.ts': SAMPLER,
  });
  const content = path.join(club, 'content');
  for (const wording of WORDINGS) {
    writeFiles(content, { ...CONTENT, ...wording });
    commit(club);
  }
  return club;
}
