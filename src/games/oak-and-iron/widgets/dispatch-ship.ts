import {
  average,
  choice,
  defineWidget,
  diceCount,
  distance,
  point,
  stepper,
  toggle,
  unrolled,
  type Point,
  type Scene,
  type Step,
} from '../../../core/widgets/index.ts';
import { CARDS, initiativeCard } from '../initiative-cards.ts';
import { hitFacesInput } from '../inputs.ts';
import { inches, isWithin, musketShot } from '../ranges.ts';
import { hitsChart } from '../report.ts';
import { SIDES, successOdds } from '../rules.ts';

const RULING = 'oak-and-iron/dispatch-ship';
const AREA = { maxX: 32, maxY: 20 };

type Ships = Readonly<Record<'flagship' | 'dispatch' | 'attacker', Point>>;

function chart({ flagship, dispatch, attacker }: Ships, musket: number): Scene<Ships> {
  return {
    kind: 'scene',
    title: 'Flagship (F), Dispatch Ship (D) and attacker (A)',
    caption: 'Drag a ship, or use the arrow keys. The circle is musket shot: F and A must both be in it.',
    width: AREA.maxX,
    height: AREA.maxY,
    shapes: [
      { kind: 'circle', ...dispatch, radius: musket, tone: 'accent' },
      ...[flagship, attacker].map((to) =>
        isWithin(musket, dispatch, to)
          ? ({ kind: 'line', ...dispatch, to, tone: 'good' } as const)
          : ({ kind: 'line', ...dispatch, to, tone: 'bad', dashed: true } as const),
      ),
    ],
    pieces: [
      { ...attacker, label: 'Attacker', text: 'A', side: 'own', moves: 'attacker' },
      { ...dispatch, label: 'Dispatch Ship', text: 'D', side: 'own', moves: 'dispatch' },
      { ...flagship, label: 'Flagship', text: 'F', side: 'own', moves: 'flagship' },
    ],
  };
}

function rangeSteps(ships: Ships, musket: number): Step[] {
  return (['flagship', 'attacker'] as const).map((name) => ({
    text: `The ${name} is ${inches(distance(ships[name], ships.dispatch))} from the Dispatch Ship, ${isWithin(musket, ships[name], ships.dispatch) ? 'within' : 'outside'} musket shot.`,
  }));
}

export default defineWidget({
  id: 'dispatch-ship',
  title: 'Count the dice with a Dispatch Ship',
  inputs: {
    flagship: point({ label: 'Flagship', ...AREA }),
    dispatch: point({ label: 'Dispatch Ship', ...AREA }),
    attacker: point({ label: 'Attacker', ...AREA }),
    phase: choice({
      label: 'Phase of the attack',
      options: [
        { value: 'movement', label: 'Movement' },
        { value: 'attack', label: 'Attack' },
      ],
    }),
    card: initiativeCard,
    dice: stepper({ label: 'Dice before bonuses', hint: 'Broadside or Partial Fire.', min: 1, max: 20 }),
    formation: toggle({ label: 'In formation in the ordinary way' }),
    musket: musketShot,
    hitFaces: hitFacesInput(),
  },
  adjust: ({ phase }) => ({ card: { hidden: phase !== 'movement' } }),
  examples: [
    {
      label: 'Rolling Broadsides',
      fromSource: true,
      values: {
        flagship: { x: 9, y: 12 },
        dispatch: { x: 16, y: 10 },
        attacker: { x: 22, y: 7 },
        phase: 'movement',
        card: 'rolling-broadsides',
        dice: 4,
        formation: false,
        musket: 8,
        hitFaces: 3,
      },
      expect: { rolled: 5, 'rival-rolled': 4 },
    },
    { label: 'Elan', fromSource: true, values: { card: 'elan', dice: 2 }, expect: { rolled: 4 } },
    { label: 'Too far', values: { attacker: { x: 28, y: 6 } }, expect: { rolled: 4 } },
  ],
  solve({ phase, card, dice, formation, musket, hitFaces, ...ships }) {
    const isMovement = phase === 'movement';
    const isLinked =
      isMovement && [ships.flagship, ships.attacker].every((ship) => isWithin(musket, ship, ships.dispatch));
    const bonus = Number(formation || isLinked);
    const { name, attack, extraDice } = CARDS[card];
    const extra = isMovement ? extraDice : 0;
    const [rolled, rivalRolled] = [dice + bonus + extra, dice + Number(formation) + extra];
    const [odds, rivalOdds] = [successOdds(rolled, hitFaces), successOdds(rivalRolled, hitFaces)];
    const source = formation ? 'ordinary formation' : 'formation from the Dispatch Ship';

    const steps: Step[] = isMovement
      ? rangeSteps(ships, musket)
      : [{ text: 'The Dispatch Ship gives no formation after the Movement phase.', basis: 'inferred' }];
    steps.push({
      text: `${bonus ? `Add one die for ${source}.` : 'The attacker is not in formation.'}${extra ? ` ${name} adds one die to its Partial Fire attack.` : ''}`,
      dice: [
        ...unrolled(dice, { note: 'base' }),
        ...unrolled(bonus, { note: 'formation', tone: 'good' }),
        ...unrolled(extra, { note: name, tone: 'accent' }),
      ],
    });
    if (isMovement && !attack) {
      steps.push({ text: `${name} is not quoted, so any dice of its own are left out.`, basis: 'open' });
    }
    steps.push({
      text: `Musket shot is ${musket} inches, centre to centre. For the odds, a die hits on ${hitFaces} of its ${SIDES} faces and is not re-rolled.`,
      basis: 'assumed',
    });

    return {
      answer: `Roll ${diceCount(rolled)}, ${bonus ? `including one for ${source}` : 'with no bonus for formation'}${extra ? ` ${bonus ? 'and' : 'but'} one for ${name}` : ''}.`,
      tone: bonus ? 'good' : 'bad',
      figures: [
        { name: 'rolled', label: 'Dice rolled', value: rolled, rival: rivalRolled },
        {
          name: 'average',
          label: 'Average hits',
          value: average(odds.mean()),
          rival: average(rivalOdds.mean()),
        },
      ],
      steps: steps.map((step) => ({ ...step, ruling: RULING })),
      rival: {
        ruling: 'Its formation gives the bonus',
        reading: 'Only ordinary formation does',
        worth:
          rolled === rivalRolled
            ? 'The readings agree unless the Dispatch Ship alone provides formation.'
            : 'The rival reading costs the attacker one die.',
      },
      odds: [hitsChart(rolled, rivalRolled, hitFaces)],
      board: [chart(ships, musket)],
    };
  },
});
