import type { NoCodeSpec, WidgetRef } from '../../core/widgets/no-code/spec.ts';

/** The attributes of `<Widget>` in an entry's body, which are all text. */
export interface WidgetAttributes {
  /** A bundled widget's id: the name of its file. */
  use?: string;
  /** A keeper's component, as JSON. The build sets it; an entry cannot. */
  spec?: string;
  prefix?: string;
}

export function namedWidget({ use = '', spec }: WidgetAttributes): WidgetRef {
  return spec ? (JSON.parse(spec) as NoCodeSpec) : use;
}
