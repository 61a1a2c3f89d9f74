// tests/widgets/sampler.ts as a club's own widget, with variants of it, each on a ruling of the same name.
import { readFileSync } from 'node:fs';
import { OTHER, SYMBOLS } from '../../src/games/oak-and-iron/symbols.ts';
import { entry, type Files } from '../support/content.ts';

const SAMPLER = readFileSync(new URL('../widgets/sampler.ts', import.meta.url), 'utf8')
  .replace(/'\.\.\/\.\.\/src\/core\/(\w+)\/index\.ts'/g, "'rulings-casebook/$1'")
  .replace('../../src/games/oak-and-iron/symbols.ts', './_symbols.ts');

/** The sampler, with some parts of its result replaced. */
const variant = (id: string, parts: string) => `import sampler from './sampler.ts';
export default { ...sampler, id: '${id}', solve: (values) => ({ ...sampler.solve(values), ...(${parts}) }) };`;

const WIDGETS = {
  sampler: SAMPLER,
  // There are no odds until the size changes.
  'late-odds': variant('late-odds', 'values.size === 3 && { odds: [] }'),
  'empty-tray': variant('empty-tray', "{ diagrams: [{ kind: 'tray', title: 'Dice', rows: [] }] }"),
  // A change of size turns a stage from a button into text, as a label comes in before it.
  swapping: variant(
    'swapping',
    `{ diagrams: [{ kind: 'timeline', title: 'Gate', ...(values.size === 3
      ? { stages: [{ label: 'Open', set: { size: 4 } }] }
      : { stages: [{ label: 'Shut' }], span: { from: 0, to: 0, label: 'Held' } }) }] }`,
  ),
};

export const SAMPLERS: Files = {
  'widgets/_symbols.ts': `export const [OTHER, SYMBOLS] = ${JSON.stringify([OTHER, SYMBOLS])};`,
  ...Object.fromEntries(
    Object.entries(WIDGETS).flatMap(([id, source]) => [
      [`widgets/${id}.ts`, source],
      [
        `content/kites/rulings/${id}.mdx`,
        entry({ title: `What does ${id} show?` }, `<Widget use="${id}" />`),
      ],
    ]),
  ),
};
