import type { Option } from '../../core/widgets/index.ts';

export const CLAUSE = 'pirates-csg/broadsides-no-other-abilities';

/** A kind of ability that the FAQ sets against the no-other-abilities clause. */
export interface Kind {
  readonly name: string;
  readonly isBlocked: boolean;
  /** Follows "Blocked:" or "Allowed:". */
  readonly why: string;
  readonly ruling: string;
  /** Those that the FAQ names: labels by address value. */
  readonly abilities: Readonly<Record<string, string>>;
}

export interface Ability extends Option {
  readonly kind: Kind;
}

export function abilitiesOf(...kinds: Kind[]): Ability[] {
  return kinds.flatMap((kind) =>
    Object.entries(kind.abilities).map(([value, label]) => ({ value, label, kind, group: kind.name })),
  );
}

export function abilityNamed(value: string, among: readonly Ability[]): Ability {
  const ability = among.find((each) => each.value === value);
  if (!ability) throw new RangeError(`No ability is named "${value}".`);
  return ability;
}
