// A game whose pack has two parts, and one of everything that paper treats differently.
import { entry } from '../support/content.ts';
import { game, WITH_HOUSE_RULES } from './game.ts';

const row = (cell: (column: number) => string) =>
  `| ${Array.from({ length: 14 }, (_, at) => cell(at)).join(' | ')} |`;
const WIDE = [
  row((at) => `Heading${at}`),
  row(() => '-'),
  ...Array.from({ length: 80 }, (_, y) => row((x) => `r${y}c${x}`)),
].join('\n');
const CHECKLIST = '<Checklist pass="Launch it." fail="Wait for wind.">\n\n- Windy\n\n</Checklist>';
const WIDGET = '<Widget use="heavy-guns" />';

const FILLER = Array.from({ length: 38 }, (_, at) => [
  `rulings/more-${at}.mdx`,
  entry({ title: `More ${at}?` }),
]);

export const pack = game('pack', {
  ...Object.fromEntries(FILLER),
  'game.yaml': WITH_HOUSE_RULES,
  'rulings/dive.mdx': entry({ order: 1, phase: 'landing', verdict: 'Yes, steeply.' }),
  'rulings/ours.mdx': entry(
    { order: 2, phase: 'launch', title: 'Indoors?', verdict: 'Never.', source: 'club', overrides: 'dive' },
    `${WIDGET}\n\n## Why\n\nLamps.\n\n<Spoiler title="Box 2">A selkie.</Spoiler>`,
  ),
  'rulings/wide.mdx': entry(
    { order: 3, title: 'Which string?' },
    `${WIDGET}\n\n## Why\n\n${CHECKLIST}\n\n${WIDE}`,
  ),
  'rulings/zephyr.mdx': entry({ title: 'Zephyrs?', keyword: 'CON' }),
  'rulings/gone.mdx': entry({ title: 'Withdrawn?', status: 'withdrawn', reason: 'A misreading.' }),
  'rulings/secret.mdx': entry({ title: 'A heron-king?', spoiler: 'Last flight' }),
});
