import {
  choice,
  choices,
  defineWidget,
  listed,
  point,
  stepper,
  type Step,
} from '../../../core/widgets/index.ts';
import { MAST_STATES } from '../inputs.ts';
import { targetingScene } from '../targeting-scene.ts';
import { aimCannons, SEA, type Cannon } from '../targeting.ts';

const REQUIREMENTS = 'pirates-csg/broadsides-requirements';
const LOST_MASTS = 'pirates-csg/broadsides-lost-masts';
const ACTIONS = {
  shoot: 'The ship has been given a shoot action.',
  free: 'A free shoot action serves as well as any other.',
  none: 'The ship has no shoot action, and the keyword needs one.',
};

/** "cannon 3 is …", "cannons 1 and 3 are …", or nothing where there are none. */
function saidOf(cannons: readonly Cannon[], one: string, many: string): string {
  const numbers = listed(cannons.map(({ number }) => number));
  return numbers && (cannons.length > 1 ? `cannons ${numbers} ${many}` : `cannon ${numbers} ${one}`);
}

export default defineWidget({
  id: 'broadsides-requirements',
  title: 'Can she fire a broadside?',
  inputs: {
    action: choice({
      label: 'Shoot action',
      options: [
        { value: 'shoot', label: 'Normal' },
        { value: 'free', label: 'Free' },
        { value: 'none', label: 'None' },
      ],
    }),
    masts: choices({ label: 'Masts', item: 'Mast', options: MAST_STATES, minItems: 1, maxItems: 6 }),
    target: point({ label: 'Target', maxX: SEA.width, maxY: SEA.height }),
    obstacle: point({ label: 'Obstacle', maxX: SEA.width, maxY: SEA.height }),
    reach: stepper({
      label: 'Length of S',
      hint: `The picture is ${SEA.width} wide.`,
      min: 10,
      max: 40,
      assumed: true,
    }),
    radius: stepper({ label: 'Obstacle’s radius', hint: '0 removes it.', min: 0, max: 10, assumed: true }),
  },
  examples: [
    {
      label: 'Too far',
      values: {
        action: 'shoot',
        masts: ['standing', 'standing', 'standing'],
        target: { x: 19, y: 17 },
        obstacle: { x: 48, y: 22 },
        reach: 26,
        radius: 5,
      },
      expect: { allowed: 'No', inRange: '2 of 3', clear: '3 of 3' },
    },
    {
      label: 'Blocked',
      values: { target: { x: 30, y: 15 }, obstacle: { x: 38, y: 28 } },
      expect: { allowed: 'No', inRange: '3 of 3', clear: '2 of 3' },
    },
    { label: 'All clear', values: { target: { x: 30, y: 17 } }, expect: { allowed: 'Yes' } },
    {
      label: 'Mast lost',
      values: { masts: ['standing', 'standing', 'eliminated'] },
      expect: { allowed: 'Yes', inRange: '2 of 2' },
    },
  ],
  solve({ action, ...layout }) {
    const cannons = aimCannons(layout);
    const available = cannons.filter(({ isAvailable }) => isAvailable);
    const far = available.filter(({ isInRange }) => !isInRange);
    const blocked = available.filter(({ isClear }) => !isClear);
    const tooFar = saidOf(far, 'is beyond S-range', 'are beyond S-range');
    const noLine = saidOf(blocked, 'has no clear line of fire', 'have no clear line of fire');
    const lost = saidOf(
      cannons.filter(({ isAvailable }) => !isAvailable),
      'is not checked',
      'are not checked',
    );
    const faults = [
      action === 'none' ? 'she has no shoot action' : '',
      available.length ? '' : 'she has no available cannon',
      tooFar,
      noLine,
    ].filter(Boolean);
    const passing = (failing: Cannon[]): string =>
      `${available.length - failing.length} of ${available.length}`;

    const steps: Step[] = [{ text: ACTIONS[action], ruling: REQUIREMENTS }];
    if (lost)
      steps.push({ text: `Eliminated masts and fire masts are left out, so ${lost}.`, ruling: LOST_MASTS });
    if (available.length) {
      steps.push(
        {
          text: `Each cannon is cut to S-range, which nothing can extend: ${tooFar || 'every available cannon reaches the target'}.`,
          ruling: REQUIREMENTS,
        },
        {
          text: `Each needs its own line to that same target: ${noLine || 'no line is blocked'}.`,
          ruling: REQUIREMENTS,
        },
        {
          text: 'The picture measures from centre to centre, and only the obstacle blocks a line. At the table, measure by the rulebook.',
          ruling: REQUIREMENTS,
          basis: 'assumed',
        },
      );
    } else
      steps.push({
        text: 'With no cannon to fire, there is no attack.',
        ruling: LOST_MASTS,
        basis: 'inferred',
      });
    if (action !== 'none' && (tooFar || noLine))
      steps.push({
        text: 'The keyword is a choice, so ordinary shooting is still open to her.',
        ruling: REQUIREMENTS,
        basis: 'inferred',
      });

    return {
      answer: faults.length
        ? `No: ${faults.join(', and ')}.`
        : 'Yes: every available cannon has S-range and a clear line of fire to the target.',
      tone: faults.length ? 'bad' : 'good',
      figures: [
        { name: 'allowed', label: 'Broadside allowed', value: faults.length ? 'No' : 'Yes' },
        { name: 'inRange', label: 'Cannons in range', value: passing(far) },
        { name: 'clear', label: 'Clear lines', value: passing(blocked) },
      ],
      steps,
      board: [targetingScene(layout, cannons)],
    };
  },
});
