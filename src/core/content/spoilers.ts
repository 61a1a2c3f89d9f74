// The rule: what is under a ruling's `spoiler` label, or in a <Spoiler>, is never shown unasked.
// It holds by default. A loaded ruling's `title`, `verdict`, `answer`, `text` and `links` are safe to show anywhere,
// and only code that has the reader's consent reads the real ones, in `frontmatter`.
import { shortHash } from '../hash.ts';
import type { WidgetRef } from '../widgets/no-code/spec.ts';
import type { Ruling } from './types.ts';

/** A ruling with stand-ins for all that its label hides. One with no label comes back as it is. */
export function masked(ruling: Ruling, hiddenVerdict: string): Ruling {
  const label = ruling.frontmatter.spoiler;
  if (!label) return ruling;
  return {
    ...ruling,
    lock: `${ruling.game}/${shortHash(label.normalize())}`,
    title: label,
    verdict: hiddenVerdict,
    answer: undefined,
    text: '',
    unquotable: `${ruling.text}\n${ruling.unquotable}`,
    // What a spoiler links to says what it is about.
    links: [],
  };
}

type Covered = Pick<Ruling, 'lock' | 'inSpoilers' | 'widgets'>;

/** The widgets that may be shown away from the ruling's page, each with its place among them all. */
export function openWidgets({ lock, inSpoilers, widgets }: Covered): { widget: WidgetRef; at: number }[] {
  return widgets.flatMap((widget, at) => (lock || inSpoilers.widgets.includes(at) ? [] : { widget, at }));
}

/** Whether a heading may be named in a table of contents. */
export function isOpenHeading({ lock, inSpoilers }: Covered, anchor: string): boolean {
  return !lock && !inSpoilers.anchors.includes(anchor);
}

/** Groups the rulings of each label, at the place of the first. Any other ruling is a group by itself. */
export function byLabel<Item extends { lock?: string | undefined }>(rulings: readonly Item[]): Item[][] {
  const groups = new Map<string | Item, Item[]>();
  for (const ruling of rulings) {
    const key = ruling.lock ?? ruling;
    if (!groups.get(key)?.push(ruling)) groups.set(key, [ruling]);
  }
  return [...groups.values()];
}
