import { Distribution, formatGap, sumOf } from '../../../core/dice/index.ts';
import {
  chance,
  defineWidget,
  diceCount,
  plural,
  symbolDice,
  type Face,
  type MarkedDie,
} from '../../../core/widgets/index.ts';
import { symbolFacesInput, targetInput } from '../inputs.ts';
import { carefulAimAllows } from '../rerolls.ts';
import { SIDES } from '../rules.ts';
import { OTHER, SAIL, SKULL, SWORD, weighted, withEverySymbol } from '../symbols.ts';

const RULING = 'oak-and-iron/careful-aim';
const CRITICALS = [SKULL, SWORD, SAIL];
const FACES = withEverySymbol([OTHER, ...CRITICALS]);

function marked(face: Face, wanted: string): MarkedDie {
  if (face.value === wanted) return { face, note: 'hit', tone: 'good' };
  return carefulAimAllows(face.value)
    ? { face, note: 're-roll', tone: 'accent' }
    : { face, note: 'stuck', tone: 'bad' };
}

export default defineWidget({
  id: 'careful-aim',
  title: 'What may you re-roll?',
  inputs: {
    target: targetInput(),
    roll: symbolDice({
      label: 'Your roll',
      hint: 'Other stands for any face but a skull, sword or sail.',
      faces: FACES,
      minItems: 1,
      maxItems: 12,
    }),
    symbolFaces: symbolFacesInput('Faces each for skull, sword and sail', 2),
  },
  adjust: ({ symbolFaces }) => ({
    roll: { faces: withEverySymbol(weighted<string>(OTHER, CRITICALS, symbolFaces)) },
  }),
  examples: [
    {
      label: 'Crew',
      values: { target: 'crew', roll: ['sword', 'sail', 'other'], symbolFaces: 1 },
      expect: { rerolls: 1, 'rival-rerolls': 2, chance: '13/64', 'rival-chance': '15/64' },
    },
    {
      label: 'Rigging',
      values: { target: 'rigging', roll: ['sword', 'other', 'other'] },
      expect: { rerolls: 2 },
    },
    {
      label: 'All stuck',
      values: { roll: ['skull', 'sail', 'sail'] },
      expect: { rerolls: 0, 'rival-rerolls': 3 },
    },
  ],
  solve({ target, roll, symbolFaces }) {
    const wanted = target === 'crew' ? 'sword' : 'sail';
    const isMiss = (face: string): boolean => face !== wanted;
    const [rerolls, misses] = [roll.filter(carefulAimAllows).length, roll.filter(isMiss).length];
    const stuck = misses - rerolls;
    const die = new Distribution(
      weighted<string>(OTHER, CRITICALS, symbolFaces).map(
        ({ value, weight = 1 }) => [value, weight] as const,
      ),
    );
    const hitsAfter = (allows: (face: string) => boolean): Distribution =>
      die.reroll(allows).map((face) => Number(!isMiss(face)));
    const [one, rivalOne] = [hitsAfter(carefulAimAllows), hitsAfter(isMiss)];
    const [hit, rivalHit] = [one.atLeast(1), rivalOne.atLeast(1)];
    const mustStay = stuck ? `; ${plural(stuck, 'miss', 'misses')} on the wrong symbol must stay` : '';

    return {
      answer: misses
        ? `Careful Aim may re-roll ${rerolls ? diceCount(rerolls) : 'nothing'}${mustStay}.`
        : 'Every die has hit, so there is nothing to re-roll.',
      tone: 'neutral',
      figures: [
        { name: 'rerolls', label: 'Dice you may re-roll', value: rerolls, rival: misses },
        {
          name: 'chance',
          label: `A fresh die ends on a ${wanted}`,
          value: chance(hit),
          rival: chance(rivalHit),
        },
      ],
      steps: [
        target === 'crew'
          ? { text: 'Against crew, only swords hit.', ruling: 'oak-and-iron/targeting-crew-freeboard' }
          : {
              text: 'Against rigging, we take the sail to be the symbol that hits.',
              basis: 'inferred',
              ruling: RULING,
            },
        {
          text: 'Careful Aim never re-rolls a skull, a sword or a sail, even one that misses.',
          ruling: RULING,
          dice: roll.map((value) => marked(FACES.find((face) => face.value === value) ?? OTHER, wanted)),
        },
        {
          text: `For the odds, each of those three is on ${symbolFaces} of the ${SIDES} faces, and Skill is not used.`,
          basis: 'assumed',
          ruling: RULING,
        },
      ],
      rival: {
        ruling: 'Skulls, swords and sails stay',
        reading: 'Re-roll every miss',
        worth: `Re-rolling every miss would add ${formatGap(hit, rivalHit)} to each die’s chance.`,
      },
      odds: [
        {
          title: `Hits from a fresh roll of ${diceCount(roll.length)}`,
          unit: 'Hits',
          series: [
            { label: 'Ruling', distribution: sumOf(roll.length, one) },
            { label: 'Rival', distribution: sumOf(roll.length, rivalOne) },
          ],
        },
      ],
    };
  },
});
