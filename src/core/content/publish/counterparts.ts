// What is shown around a ruling's own verdict, on its page, in the pack and beside its calculator.
import type { PublishedRuling } from './index.ts';
import type { Words } from '../../words/english.ts';
import { holds, replacementsOf } from '../standing.ts';
import { conflictWarning, standingWarning } from './standing-words.ts';

/** Another ruling that bears on whether this one holds. */
export interface Counterpart {
  ruling: PublishedRuling;
  label: string;
  /** It is one to follow in this one's place. */
  prevails: boolean;
}

export interface Counterparts {
  /** Why the ruling is set aside, or may not be the last word. Empty if it simply holds. */
  warning: string;
  /** What takes its place, those that hold first. */
  replacements: Counterpart[];
  /** Those that hold beside it. */
  conflicts: Counterpart[];
  /** What it sets aside. */
  overridden: Counterpart[];
  superseded: Counterpart[];
}

export function counterpartsOf(
  ruling: PublishedRuling,
  find: (id: string) => PublishedRuling,
  { site }: Pick<Words, 'site'>,
): Counterparts {
  const { id, status, governedBy, overriddenBy, supersededBy, frontmatter } = ruling;
  const labels = site.counterpart;
  const shown = (other: string, label: string): Counterpart => ({
    ruling: find(other),
    label,
    prevails: governedBy.includes(other),
  });
  // Only a ruling that names this one is said to supersede or override it.
  const labelOf = (other: string): string => {
    if (overriddenBy.includes(other)) return labels.house;
    return supersededBy.includes(other) ? labels.successor : labels.inForce;
  };
  const warnings = [
    standingWarning(ruling, { site }),
    (status === 'withdrawn' || status === 'superseded') && frontmatter.reason,
    [...overriddenBy, ...supersededBy].some((other) => !governedBy.includes(other)) &&
      site.notice.setAsideInTurn,
    conflictWarning(ruling, { site }),
  ];
  return {
    warning: warnings.filter(Boolean).join(' '),
    replacements: replacementsOf(ruling).map((other) => shown(other, labelOf(other))),
    conflicts: ruling.conflicts.map((other) => shown(other.id, labels.alsoInForce)),
    overridden: ruling.overrides
      .filter((other) => holds(ruling) && find(other).overriddenBy.includes(id))
      .map((other) => shown(other, labels.overridden)),
    superseded: ruling.supersedes
      .filter((other) => find(other).supersededBy.includes(id))
      .map((other) => shown(other, labels.superseded)),
  };
}
