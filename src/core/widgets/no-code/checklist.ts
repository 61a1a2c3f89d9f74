import { checklist as words } from '#words';
import { defineWidget, flags, type Widget } from '../index.ts';
import { fill } from '../../words/phrases.ts';
import type { ChecklistSpec } from './spec.ts';

export default function checklist({ kind, title, need, pass, fail, items }: ChecklistSpec): Widget {
  const ticked = items.filter((item) => item.ticked).map(({ value }) => value);
  return defineWidget({
    id: kind,
    title: title || words.title,
    inputs: { met: flags({ label: words.tick, options: items }) },
    examples: [{ label: words.reset, values: { met: ticked }, expect: {} }],
    solve({ met }) {
      const unmet = items.filter(({ value }) => !met.includes(value));
      const passes = need === 'all' ? unmet.length === 0 : met.length > 0;
      const deciding =
        need === 'all'
          ? unmet.map(({ label }) => fill(words.unmet, { condition: label }))
          : items
              .filter((item) => !unmet.includes(item))
              .map(({ label }) => fill(words.met, { condition: label }));
      const rule = need === 'all' ? words.needAll : words.needAny;
      return {
        answer: passes ? pass : fail,
        tone: passes ? 'good' : 'bad',
        figures: [
          {
            name: 'met',
            label: words.tallyLabel,
            value: fill(words.tally, { met: met.length, total: items.length }),
          },
        ],
        steps: [rule, ...deciding].map((text) => ({ text })),
      };
    },
  });
}
