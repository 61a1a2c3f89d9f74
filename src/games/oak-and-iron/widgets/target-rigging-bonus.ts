import { formatGap, MAX_DICE } from '../../../core/dice/index.ts';
import {
  chance,
  choice,
  defineWidget,
  diceCount,
  stepper,
  toggle,
  unrolled,
  type Step,
} from '../../../core/widgets/index.ts';
import { riggingDice } from '../attacks.ts';
import { symbolFacesInput } from '../inputs.ts';
import { halvedDice, hitsChart, symbolAssumption } from '../report.ts';
import { successOdds, targetedDice } from '../rules.ts';

const RULING = 'oak-and-iron/target-rigging-bonus';
const RANGES = [
  { value: 'pistol', label: 'Pistol shot' },
  { value: 'musket', label: 'Musket shot' },
] as const;

export default defineWidget({
  id: 'target-rigging-bonus',
  title: 'Halve, then add',
  inputs: {
    dice: stepper({ label: 'Dice before halving', min: 1, max: MAX_DICE }),
    targetRigging: toggle({ label: 'Target Rigging card' }),
    dismantlingShot: toggle({ label: 'Dismantling Shot' }),
    range: choice({
      label: 'Range to the target',
      options: [...RANGES, { value: 'further', label: 'Further' }],
    }),
    printed: choice({
      label: 'Range of Dismantling Shot',
      hint: 'The source notes discrepancies. Check your card.',
      options: RANGES,
      assumed: true,
    }),
    symbolFaces: symbolFacesInput(),
  },
  adjust: ({ dismantlingShot }) => ({
    range: { hidden: !dismantlingShot },
    printed: { hidden: !dismantlingShot },
  }),
  examples: [
    {
      label: '6 dice',
      fromSource: true,
      values: {
        dice: 6,
        targetRigging: true,
        dismantlingShot: false,
        range: 'pistol',
        printed: 'pistol',
        symbolFaces: 1,
      },
      expect: { rolled: 4, 'rival-rolled': 3 },
    },
    { label: '7 dice', fromSource: true, values: { dice: 7 }, expect: { rolled: 4, 'rival-rolled': 4 } },
    { label: 'Both cards', values: { dismantlingShot: true }, expect: { rolled: 5, 'rival-rolled': 4 } },
  ],
  solve({ dice, targetRigging, dismantlingShot, range, printed, symbolFaces }) {
    const shotApplies = dismantlingShot && (range === 'pistol' || range === printed);
    const isDisputed = dismantlingShot && range === 'musket';
    const bonus = Number(targetRigging) + Number(shotApplies);
    const [halved, rolled, rivalRolled] = [
      targetedDice(dice),
      riggingDice(dice, bonus),
      targetedDice(dice + bonus),
    ];
    const hit = successOdds(rolled, symbolFaces).atLeast(1);
    const rivalHit = successOdds(rivalRolled, symbolFaces).atLeast(1);
    const added = unrolled(1, { note: 'added', tone: 'good' });

    const steps: Step[] = [
      {
        text: `Halve first, rounding down to no fewer than 1: that leaves ${halved} of your ${diceCount(dice)}.`,
        ruling: 'oak-and-iron/targeted-attack-dice',
        dice: halvedDice(dice),
      },
    ];
    if (targetRigging) steps.push({ text: 'Target Rigging then adds its die.', ruling: RULING, dice: added });
    if (dismantlingShot) {
      steps.push({
        text: shotApplies
          ? `Dismantling Shot adds its die${isDisputed ? ' if it reaches musket shot' : ', also after halving'}.`
          : `Dismantling Shot adds nothing ${isDisputed ? 'if it reaches only pistol shot' : 'beyond musket shot'}.`,
        ruling: RULING,
        ...(shotApplies && { dice: added }),
        ...(isDisputed && { basis: 'open' }),
      });
    }
    if (bonus === 2) steps.push({ text: 'The two cards stack.', basis: 'inferred', ruling: RULING });
    steps.push({ ...symbolAssumption(symbolFaces), ruling: RULING });

    return {
      answer: isDisputed
        ? `Roll ${diceCount(rolled)} if your Dismantling Shot says ${printed} shot; the source leaves its range open.`
        : `Roll ${diceCount(rolled)}: ${bonus ? `halve to ${halved}, then add ${bonus}` : 'no card adds a die'}.`,
      tone: isDisputed ? 'warn' : 'neutral',
      figures: [
        { name: 'rolled', label: 'Dice rolled', value: rolled, rival: rivalRolled },
        { name: 'chance', label: 'Chance of a hit', value: chance(hit), rival: chance(rivalHit) },
      ],
      steps,
      rival: {
        ruling: 'Halve, then add',
        reading: 'Add, then halve',
        worth:
          rolled === rivalRolled
            ? 'The readings agree here.'
            : `Adding first loses ${diceCount(rolled - rivalRolled)}, and ${formatGap(hit, rivalHit)} from the chance of a hit.`,
      },
      odds: [hitsChart(rolled, rivalRolled, symbolFaces)],
    };
  },
});
