import {
  average,
  choice,
  defineWidget,
  diceCount,
  plural,
  stepper,
  unrolled,
  type Step,
} from '../../../core/widgets/index.ts';
import { crewFatigue, swordsNeeded, type Rake } from '../attacks.ts';
import { symbolFacesInput } from '../inputs.ts';
import { SIDES, successOdds } from '../rules.ts';
import { SWORD } from '../symbols.ts';

const RULING = 'oak-and-iron/targeting-crew-freeboard';
const MOST_DICE = 100;
const FREEBOARDS = [
  { value: 'ordinary', label: 'Ordinary' },
  { value: 'high', label: 'High' },
  { value: 'very-high', label: 'Very High' },
] as const;

function howItHits(needed: number, rake: Rake): string {
  if (needed > 1) return `${needed} swords beat the freeboard and make`;
  return `${rake === 'stern' ? 'A stern rake ignores freeboard' : 'There is no High Freeboard to beat'}, so one sword makes`;
}

function working(swords: number, needed: number, rake: Rake): Omit<Step, 'ruling'>[] {
  if (swords === 0) return [{ text: 'Only swords hit crew, and you rolled none.' }];
  const steps: Omit<Step, 'ruling'>[] = [
    {
      text: 'A sword counts as a confirmed critical, which freeboard does not stop: 1 Fatigue.',
      dice: unrolled(swords, { face: SWORD, note: 'hit', tone: 'good' }),
    },
    swords >= needed
      ? {
          text: `${howItHits(needed, rake)} a hit: 1 more. Apply the rules for the helm, and for any captain or admiral.`,
          ...(needed === 1 && { basis: 'inferred' }),
        }
      : {
          text: `It takes ${needed} swords to beat this freeboard, so there is no hit to add 1 more.`,
          ...(swords > 1 && { basis: 'inferred' }),
        },
  ];
  if (swords < needed) {
    steps.push({
      text: 'Without that hit, the helm, captain and admiral rules do not apply.',
      basis: 'inferred',
    });
  }
  if (rake !== 'none') steps.push({ text: 'A rake adds 1, even on a single sword.' });
  if (swords > needed) {
    steps.push({
      text: `You have ${plural(swords - needed, 'sword')} to spare, counted here as nothing.`,
      basis: 'open',
    });
  }
  return steps;
}

export default defineWidget({
  id: 'targeting-crew-freeboard',
  title: 'Fatigue from targeting crew',
  inputs: {
    rolled: stepper({ label: 'Dice rolled', hint: 'After halving.', min: 1, max: MOST_DICE }),
    swords: stepper({ label: 'Swords', min: 0, max: MOST_DICE }),
    freeboard: choice({ label: 'Target’s freeboard', options: FREEBOARDS }),
    rake: choice({
      label: 'Rake',
      options: [
        { value: 'none', label: 'None' },
        { value: 'rake', label: 'Rake' },
        { value: 'stern', label: 'Stern rake' },
      ],
    }),
    symbolFaces: symbolFacesInput(),
  },
  adjust: ({ rolled }) => ({ swords: { max: rolled } }),
  examples: [
    {
      label: '1 sword',
      fromSource: true,
      values: { rolled: 4, swords: 1, freeboard: 'high', rake: 'none', symbolFaces: 1 },
      expect: { fatigue: 1 },
    },
    { label: '2 swords', fromSource: true, values: { swords: 2 }, expect: { fatigue: 2 } },
    {
      label: 'Very High',
      fromSource: true,
      values: { swords: 3, freeboard: 'very-high' },
      expect: { fatigue: 2 },
    },
    { label: 'Rake', fromSource: true, values: { rake: 'rake' }, expect: { fatigue: 2 } },
    { label: 'Stern rake', values: { rake: 'stern' }, expect: { fatigue: 3 } },
  ],
  solve({ rolled, swords, freeboard, rake, symbolFaces }) {
    const needed = swordsNeeded(freeboard, rake);
    const fatigue = crewFatigue(swords, freeboard, rake);
    const odds = successOdds(rolled, symbolFaces).map((count) => crewFatigue(count, freeboard, rake));
    const hasSpare = swords > needed;

    return {
      answer: hasSpare
        ? `The target takes ${fatigue} Fatigue and no Damage; the source does not say whether spare swords add more.`
        : `The target takes ${fatigue || 'no'} Fatigue and no Damage.`,
      tone: hasSpare ? 'warn' : 'neutral',
      figures: [
        { name: 'fatigue', label: 'Fatigue', value: fatigue },
        { name: 'helm', label: 'Helm and officer rules', value: swords >= needed ? 'Yes' : 'No' },
        { name: 'average', label: `Average on ${diceCount(rolled)}`, value: average(odds.mean()) },
      ],
      diagrams: [
        {
          kind: 'table',
          title: `Fatigue by freeboard${{ none: '', rake: ', with a rake', stern: ', with a stern rake' }[rake]}`,
          caption: `Tap a result to work it through. A question mark means that spare swords might add more. ${rake === 'stern' ? 'The totals for a stern rake' : 'The totals for ordinary freeboard, and for 2 swords against Very High,'} are our inference.`,
          head: ['Swords', ...FREEBOARDS.map(({ label }) => label)],
          rows: [0, 1, 2, 3].map((count) => [
            `${count}`,
            ...FREEBOARDS.map(({ value }) => ({
              text: `${crewFatigue(count, value, rake)}${count > swordsNeeded(value, rake) ? '?' : ''}`,
              current: count === swords && value === freeboard,
              set: { swords: count, freeboard: value, rolled: Math.max(rolled, count) },
            })),
          ]),
        },
      ],
      steps: [
        ...working(swords, needed, rake).map((step) => ({ ...step, ruling: RULING })),
        {
          text: `For the odds, a sword is on ${symbolFaces} of the ${SIDES} faces, nothing is re-rolled and spare swords add nothing.`,
          basis: 'assumed',
          ruling: RULING,
        },
      ],
      odds: [
        {
          title: `Fatigue from ${diceCount(rolled)}`,
          unit: 'Fatigue',
          series: [{ label: 'Targeting crew', distribution: odds }],
          mark: { at: fatigue, label: 'Your roll' },
        },
      ],
    };
  },
});
