import { formatGap } from '../../../core/dice/index.ts';
import { chance, choice, defineWidget, symbolDice } from '../../../core/widgets/index.ts';
import { hitFacesInput } from '../inputs.ts';
import { BOLD_DICE, boldNeeds } from '../rerolls.ts';
import { SIDES, successOdds } from '../rules.ts';
import { HIT, MISS, weighted } from '../symbols.ts';

const RULING = 'oak-and-iron/bold-fatigue';

function reason(isAttack: boolean, isFree: boolean): string {
  if (isAttack) return isFree ? 'every re-rolled die hit' : 'on an attack, every re-rolled die has to hit';
  return isFree ? 'one success is enough on a seamanship test' : 'no re-rolled die succeeded';
}

export default defineWidget({
  id: 'bold-fatigue',
  title: 'Does Bold cost Fatigue?',
  inputs: {
    kind: choice({
      label: 'Re-rolling for',
      options: [
        { value: 'attack', label: 'An attack' },
        { value: 'test', label: 'A seamanship test' },
      ],
    }),
    rerolled: symbolDice({
      label: 'The re-rolled dice',
      faces: [MISS, HIT],
      minItems: 1,
      maxItems: BOLD_DICE,
    }),
    hitFaces: hitFacesInput(),
  },
  adjust: ({ hitFaces }) => ({ rerolled: { faces: weighted<string>(MISS, [HIT], hitFaces) } }),
  examples: [
    {
      label: 'One miss',
      values: { kind: 'attack', rerolled: ['hit', 'hit', 'miss'], hitFaces: 3 },
      expect: { fatigue: 1, 'rival-fatigue': 0, chance: '27/512', 'rival-chance': '387/512' },
    },
    { label: 'All hit', values: { rerolled: ['hit', 'hit', 'hit'] }, expect: { fatigue: 0 } },
    {
      label: 'Seamanship',
      values: { kind: 'test', rerolled: ['hit', 'miss', 'miss'] },
      expect: { fatigue: 0, chance: '387/512' },
    },
  ],
  solve({ kind, rerolled, hitFaces }) {
    const isAttack = kind === 'attack';
    const hits = rerolled.filter((face) => face === 'hit').length;
    const needed = boldNeeds(kind, rerolled.length);
    const isFree = hits >= needed;
    const odds = successOdds(rerolled.length, hitFaces);
    const [free, rivalFree] = [odds.atLeast(needed), odds.atLeast(1)];

    return {
      answer: `Take ${isFree ? 'no' : 1} Fatigue: ${reason(isAttack, isFree)}.`,
      tone: isFree ? 'good' : 'bad',
      figures: [
        { name: 'fatigue', label: 'Fatigue', value: Number(!isFree), rival: Number(hits === 0) },
        { name: 'chance', label: 'Chance of no Fatigue', value: chance(free), rival: chance(rivalFree) },
      ],
      steps: [
        {
          text: `Count only the dice that Bold re-rolled: ${hits} of ${rerolled.length} succeeded, and you need ${needed}.`,
          ruling: RULING,
          dice: rerolled.map((face) =>
            face === 'hit' ? { face: HIT, tone: 'good' } : { face: MISS, tone: isFree ? 'muted' : 'bad' },
          ),
        },
        ...(isAttack
          ? []
          : [
              {
                text: 'We take a seamanship test to be the card’s Skill Test, and one that was failing before the re-roll.',
                basis: 'inferred' as const,
                ruling: RULING,
              },
            ]),
        {
          text: `For the odds, a die succeeds on ${hitFaces} of its ${SIDES} faces.`,
          basis: 'assumed',
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'On an attack, every die must hit',
        reading: 'One hit is always enough',
        worth:
          needed === 1
            ? `The readings agree on ${isAttack ? 'a single die' : 'a seamanship test'}.`
            : `The rival reading adds ${formatGap(free, rivalFree)} to the chance of a free re-roll.`,
      },
      odds: [
        {
          title: 'Successes among the re-rolled dice',
          unit: 'Successes',
          series: [{ label: 'Bold re-roll', distribution: odds }],
          mark: { at: needed, label: 'Needed' },
          view: 'atLeast',
        },
      ],
    };
  },
});
