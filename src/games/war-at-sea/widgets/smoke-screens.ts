import { formatChance, formatGap, MAX_DICE, sumOf } from '../../../core/dice/index.ts';
import { chance, choice, defineWidget, diceCount, stepper, type Step } from '../../../core/widgets/index.ts';
import { scoringInputs, torpedoInputs, USUAL_SCORING, USUAL_TORPEDOES } from '../inputs.ts';
import { EVERY_FACE, markedFaces, markedSuccesses, needing } from '../report.ts';
import { afterConcealment, attackOdds, torpedoOdds } from '../rules.ts';
import { isConcealed, momentInput, smokeTimeline } from '../smoke.ts';

const ruling = 'war-at-sea/smoke-screens';

const TIMING = {
  earlier: 'The smoke has not been laid yet, so the target has no concealment.',
  same: 'Smoke does not wait for the phase to end, so the target already has concealment.',
  later: 'The target is in smoke, so it has concealment.',
};

export default defineWidget({
  id: 'smoke-screens',
  title: 'Will the attack get through the smoke?',
  inputs: {
    attack: choice({
      label: 'Attack',
      options: [
        { value: 'torpedoes', label: 'Torpedoes' },
        { value: 'gunnery', label: 'Guns or bombs' },
        { value: 'anti-air', label: 'On an aircraft' },
      ],
    }),
    dice: stepper({ label: 'Attack dice', min: 1, max: MAX_DICE }),
    armor: stepper({ label: 'Target’s armor', min: 1, max: 50 }),
    when: momentInput,
    ...torpedoInputs(),
    ...scoringInputs(),
  },
  adjust: ({ attack, single }) => {
    const hidden = attack === 'torpedoes';
    return {
      hit: { hidden: !hidden },
      armor: { hidden },
      single: { hidden },
      double: { hidden, min: single },
    };
  },
  examples: [
    {
      label: '3 torpedoes',
      values: { attack: 'torpedoes', dice: 3, armor: 4, when: 'same', ...USUAL_TORPEDOES, ...USUAL_SCORING },
      expect: { chance: '91/324', 'rival-chance': '217/729' },
    },
    { label: 'Gunnery', values: { attack: 'gunnery', dice: 8 }, expect: { rolls: 1, 'rival-rolls': 0 } },
    {
      label: 'Aircraft in smoke',
      values: { attack: 'anti-air', dice: 6, when: 'later' },
      expect: { rolls: 1, 'rival-rolls': 0 },
    },
  ],
  solve({ attack, dice, armor, when, hit, conceal, ...scoring }) {
    const torpedoes = attack === 'torpedoes';
    const concealed = isConcealed(when);
    const clear = torpedoes ? torpedoOdds(dice, hit) : attackOdds(dice, scoring);
    const odds = concealed ? afterConcealment(clear, conceal) : clear;
    const needed = torpedoes ? 1 : armor;
    const through = odds.atLeast(needed);

    // Each kind of attack has its own misreading; plain gunnery in old smoke has none.
    const unconcealed = { odds: clear, rolls: 0 };
    const rival = !concealed
      ? undefined
      : torpedoes
        ? {
            ruling: 'One roll for the salvo',
            reading: 'A roll for each hit',
            odds: sumOf(dice, afterConcealment(torpedoOdds(1, hit), conceal)),
            rolls: '1 per hit',
          }
        : attack === 'anti-air'
          ? { ruling: 'Smoke covers aircraft', reading: 'Aircraft get no roll', ...unconcealed }
          : when === 'same'
            ? { ruling: 'Smoke works at once', reading: 'It waits a phase', ...unconcealed }
            : undefined;
    const rivalThrough = (rival?.odds ?? odds).atLeast(needed);

    const steps: Step[] = [
      {
        text: `${TIMING[when]}${concealed && attack === 'anti-air' ? ' That goes for aircraft too.' : ''}`,
        ruling,
      },
      {
        text: `${torpedoes ? `Each die hits on ${needing(hit)}` : `The successes must reach the armor of ${armor}`}. With ${diceCount(dice)} and no smoke, the chance is ${formatChance(clear.atLeast(needed))}.`,
        basis: 'assumed',
        ruling,
        dice: torpedoes ? markedFaces(hit, 'hit', 'miss') : markedSuccesses(EVERY_FACE, scoring),
      },
    ];
    if (concealed) {
      steps.push(
        {
          text: `A concealment roll works on ${needing(conceal)}.`,
          basis: 'assumed',
          ruling,
          dice: markedFaces(conceal, 'works', 'fails'),
        },
        {
          text: `The target rolls once, and a success cancels ${torpedoes ? 'every hit of the salvo' : 'the whole attack'}. That leaves ${formatChance(through)}.`,
          ruling,
        },
      );
    }
    return {
      answer: `${concealed ? 'The target gets one concealment roll' : 'There is no concealment roll yet'}: the chance that ${torpedoes ? 'a hit' : 'the attack'} gets through is ${formatChance(through)}.`,
      tone: 'neutral',
      figures: [
        {
          name: 'chance',
          label: 'Chance to get through',
          value: chance(through),
          ...(rival && { rival: chance(rivalThrough) }),
        },
        {
          name: 'rolls',
          label: 'Rolls to conceal',
          value: Number(concealed),
          ...(rival && { rival: rival.rolls }),
        },
      ],
      steps,
      rival: rival && {
        ruling: rival.ruling,
        reading: rival.reading,
        worth: through.compare(rivalThrough)
          ? `That reading would raise the attacker’s chance by ${formatGap(rivalThrough, through)}.`
          : 'The readings give the same chance here.',
      },
      odds: [
        {
          title: `${torpedoes ? 'Hits' : 'Successes'} that get through`,
          unit: torpedoes ? 'Hits' : 'Successes',
          series: [
            { label: 'Ruling', distribution: odds },
            ...(rival ? [{ label: rival.reading, distribution: rival.odds }] : []),
          ],
          ...(!torpedoes && { mark: { at: armor, label: 'Armor' }, view: 'atLeast' }),
        },
      ],
      board: [smokeTimeline(when)],
    };
  },
});
