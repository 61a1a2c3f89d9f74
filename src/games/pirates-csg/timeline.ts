import type { Stage, Timeline } from '../../core/widgets/index.ts';

export const MOMENTS = [
  { value: 'before', label: 'Before the shoot action' },
  { value: 'during', label: 'During the shoot action' },
  { value: 'after', label: 'After the shoot action' },
] as const;

export type Moment = (typeof MOMENTS)[number]['value'];

interface Story<V> {
  readonly caption: string;
  /** Without a broadside, the clause never comes into force. */
  readonly hasBroadside: boolean;
  readonly stages: { readonly [Each in Moment]?: Partial<Stage<V>> };
}

export function actionTimeline<V>({ caption, hasBroadside, stages }: Story<V>): Timeline<V> {
  const notes: Record<Moment, string> = {
    before: 'The keyword is not active yet.',
    during: hasBroadside ? 'The broadside is fired.' : 'The keyword never activates.',
    after: hasBroadside ? 'The clause ends with the action.' : 'The clause was never in force.',
  };
  return {
    kind: 'timeline',
    title: 'When the clause is in force',
    caption,
    stages: MOMENTS.map(({ value, label }) => ({ label, note: notes[value], ...stages[value] })),
    span: hasBroadside ? { from: 1, to: 1, label: 'No other abilities' } : undefined,
  };
}
