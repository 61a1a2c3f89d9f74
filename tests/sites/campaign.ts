// A game with spoilers of every kind. All that they hide names a beast in `SECRETS`.
import { entry } from '../support/content.ts';
import { game } from './game.ts';

export const SECRETS = /basilisk|manticore|kraken/i;

const METEOR = Array.from({ length: 7 }, (_, at) => [
  `rulings/meteor-${at}.mdx`,
  entry(
    {
      title: `Does basilisk ${at} melt?`,
      verdict: `Basilisk ${at} melts.`,
      spoiler: 'Meteor',
      keyword: 'Lava',
    },
    `${'Far down.\n\n'.repeat(20)}## Stare\n\nThe basilisk stares.`,
  ),
]);

const checklist = (item: string) => `<Checklist pass="Yes." fail="No.">\n\n- ${item}\n\n</Checklist>`;
const PARTLY = `## Open part

<Spoiler title="Box 4">

## Manticore

The manticore roars.[^1]

${checklist('A manticore is near')}

</Spoiler>

${checklist('The lava is hot')}

[^1]: A manticore has three rows of teeth.`;

export const campaign = game('campaign', {
  ...Object.fromEntries(METEOR),
  'rulings/prism.mdx': entry({ title: 'Is the kraken wet?', spoiler: 'Prism', keyword: 'Lava' }, '[[dive]]'),
  'rulings/dive.mdx': entry({ title: 'Is lava hot?', keyword: 'Lava' }, PARTLY),
});
