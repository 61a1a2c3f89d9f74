// Rulings that set each other aside in several steps, for the site "features".
import { entry } from '../support/content.ts';
import { game, WITH_HOUSE_RULES } from './game.ts';

const ODDS = '<DicePool dice="2" hit="4" />';

export const chains = game('chains', {
  'game.yaml': WITH_HOUSE_RULES,
  'rulings/dive.mdx': entry({ title: 'May a glider fire after moving?', verdict: 'Yes.' }, ODDS),
  'rulings/barred.mdx': entry({
    title: 'Is a glider that moved barred from firing?',
    verdict: 'Yes, all turn.',
    source: 'club',
    overrides: 'dive',
  }),
  'rulings/first.mdx': entry({ title: 'Does a barrel roll score?', verdict: 'One point.' }, ODDS),
  'rulings/second.mdx': entry({
    title: 'What is a barrel roll worth?',
    verdict: 'Two points.',
    supersedes: 'first',
  }),
  'rulings/third.mdx': entry({
    title: 'How are stunts scored?',
    verdict: 'Three points.',
    supersedes: 'second',
  }),
  'rulings/ours.mdx': entry({
    title: 'Do we count barrel rolls?',
    verdict: 'Not on Fridays.',
    source: 'club',
    overrides: 'first',
  }),
});
