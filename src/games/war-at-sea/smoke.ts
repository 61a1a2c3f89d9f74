/** When an attack falls, measured from the laying of a smoke screen. */
import { choice, type Timeline } from '../../core/widgets/index.ts';

const MOMENTS = [
  { value: 'earlier', label: 'An earlier phase', note: 'There is no smoke yet.' },
  { value: 'same', label: 'The phase in which it is laid', note: 'The smoke works at once.' },
  { value: 'later', label: 'A later phase', note: 'While the target is still in smoke.' },
] as const;

export type Moment = (typeof MOMENTS)[number]['value'];

export const momentInput = choice({ label: 'When the attack is made', options: MOMENTS, hidden: true });

export function isConcealed(when: Moment): boolean {
  return when !== 'earlier';
}

export function smokeTimeline(when: Moment): Timeline<{ when: Moment }> {
  return {
    kind: 'timeline',
    title: 'When is the attack made?',
    caption: 'Tap a phase to move the attack.',
    stages: MOMENTS.map(({ value, label, note }) => ({
      label,
      note,
      current: value === when,
      tags: value === when ? [{ text: 'Attack', tone: 'warn' }] : [],
      set: { when: value },
    })),
    span: { from: 1, to: 2, label: 'The smoke conceals' },
  };
}
