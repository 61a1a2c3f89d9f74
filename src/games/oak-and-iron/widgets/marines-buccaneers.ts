import { formatChance, fraction } from '../../../core/dice/index.ts';
import {
  chance,
  choice,
  defineWidget,
  diceCount,
  symbolDice,
  toggle,
  type MarkedDie,
  type Step,
} from '../../../core/widgets/index.ts';
import { tellingMuskets } from '../attacks.ts';
import { symbolFacesInput, targetInput } from '../inputs.ts';
import { symbolAssumption } from '../report.ts';
import { MUSKET, OTHER, weighted, withEverySymbol } from '../symbols.ts';

const RULING = 'oak-and-iron/marines-buccaneers';
const POOL = { faces: withEverySymbol([OTHER, MUSKET]), minItems: 1, maxItems: 12 };
const UPGRADES = [
  { value: 'marines', label: 'Marines' },
  { value: 'buccaneers', label: 'Buccaneers' },
] as const;

function musketsIn(roll: readonly string[]): number {
  return roll.filter((face) => face === MUSKET.value).length;
}

function marked(face: string): MarkedDie {
  return face === MUSKET.value
    ? { face: MUSKET, tone: 'good' }
    : { face: POOL.faces.find(({ value }) => value === face) ?? OTHER, tone: 'muted' };
}

function verdict(isMarines: boolean, reaches: boolean, muskets: number, tells: boolean): string {
  if (!reaches) return 'Buccaneers cause no Fatigue beyond musket shot.';
  if (muskets === 0)
    return `${isMarines ? 'Marines' : 'Buccaneers'} cause no Fatigue, as no musket was rolled.`;
  if (isMarines) return 'Marines cause 1 Fatigue at once.';
  return tells
    ? 'Buccaneers cause 1 Fatigue: a further musket confirms it.'
    : 'Buccaneers cause no Fatigue, as no further musket was rolled.';
}

export default defineWidget({
  id: 'marines-buccaneers',
  title: 'Fatigue from muskets',
  inputs: {
    upgrade: choice({ label: 'Upgrade', options: UPGRADES }),
    target: targetInput(),
    near: toggle({ label: 'Musket shot or closer' }),
    roll: symbolDice({ label: 'Your targeted roll', ...POOL }),
    further: symbolDice({ label: 'A further die for each musket', ...POOL }),
    symbolFaces: symbolFacesInput('Faces with a musket'),
  },
  adjust({ upgrade, near, roll, symbolFaces }) {
    const die = withEverySymbol(weighted<string>(OTHER, [MUSKET], symbolFaces));
    const count = upgrade === 'buccaneers' && near ? musketsIn(roll) : 0;
    return {
      near: { hidden: upgrade === 'marines' },
      roll: { faces: die },
      further: count ? { faces: die, minItems: count, maxItems: count } : { hidden: true },
    };
  },
  examples: [
    {
      label: 'Marines',
      values: {
        upgrade: 'marines',
        target: 'rigging',
        near: true,
        roll: ['musket', 'other', 'other'],
        further: ['other'],
        symbolFaces: 1,
      },
      expect: { fatigue: 1, 'rival-fatigue': 0, chance: '169/512' },
    },
    {
      label: 'Buccaneers',
      values: { upgrade: 'buccaneers', further: ['musket'] },
      expect: { fatigue: 1, chance: '12097/262144' },
    },
    { label: 'Unconfirmed', values: { upgrade: 'buccaneers' }, expect: { fatigue: 0 } },
  ],
  solve({ upgrade, target, near, roll, further, symbolFaces }) {
    const [isMarines, atRigging] = [upgrade === 'marines', target === 'rigging'];
    const reaches = isMarines || near;
    const muskets = musketsIn(roll);
    const tells = reaches && muskets > 0 && (isMarines || musketsIn(further) > 0);
    const never = fraction(0, 1);
    const chances = UPGRADES.map(({ value, label }) => ({
      label: value === 'marines' ? label : `${label}, in range`,
      chance: tellingMuskets(value, roll.length, symbolFaces).atLeast(1),
    }));
    const likelihood = reaches ? tellingMuskets(upgrade, roll.length, symbolFaces).atLeast(1) : never;

    const steps: Step[] = [
      {
        text: isMarines
          ? 'The targeted roll counts as a critical check, so any musket in it gives 1 Fatigue.'
          : 'At musket shot or closer, each musket in the targeted roll earns a further die.',
        dice: roll.map(marked),
      },
    ];
    if (!isMarines && near && muskets > 0) {
      steps.push({
        text: `Roll ${diceCount(muskets)} more: any musket gives 1 Fatigue in all.`,
        dice: further.map(marked),
      });
    }
    steps.push(
      {
        text: atRigging
          ? 'Targeting rigging causes no Fatigue of its own, but a card beats the rulebook.'
          : 'Any Fatigue from swords is counted separately.',
      },
      symbolAssumption(symbolFaces, 'a musket'),
    );

    return {
      answer: verdict(isMarines, reaches, muskets, tells),
      tone: tells ? 'good' : 'neutral',
      figures: [
        {
          name: 'fatigue',
          label: 'Fatigue from the upgrade',
          value: Number(tells),
          rival: Number(tells && !atRigging),
        },
        {
          name: 'chance',
          label: `Chance on ${diceCount(roll.length)}`,
          value: chance(likelihood),
          rival: chance(atRigging ? never : likelihood),
        },
      ],
      steps: steps.map((step) => ({ ...step, ruling: RULING })),
      rival: {
        ruling: 'The card beats the rulebook',
        reading: 'Never Fatigue against rigging',
        worth:
          atRigging && reaches
            ? `The rival reading takes the chance of Fatigue from ${formatChance(likelihood)} to nothing.`
            : `The readings agree ${reaches ? 'against crew' : 'out of range'}.`,
      },
      odds: [{ title: `Chance of Fatigue from ${diceCount(roll.length)}`, chances }],
    };
  },
});
