import type { Adjustment, Input, Values, ValuesOf } from './input-types.ts';
import type { Result } from './result.ts';

/** A preset and a test in one. */
export interface Example<V = Values> {
  readonly label: string;
  /** The source document works this case itself. */
  readonly fromSource?: boolean;
  readonly values: V;
  /** Figures by name (`hull`, `rival-hull`), as shown (`'4.0%'`) or exact (`'1/3'`). */
  readonly expect: Readonly<Record<string, number | string>>;
}

interface Definition<Inputs, V> {
  /** The name of its file. */
  readonly id: string;
  readonly title: string;
  /** By address parameter, in the order of the form. */
  readonly inputs: Inputs;
  /** The first gives every input and is the default state. The rest give what differs from it. */
  readonly examples: readonly [Example<V>, ...Example<Partial<V>>[]];
  /** Hides or bounds inputs according to the others. */
  adjust?(values: V): { readonly [Name in keyof V]?: Adjustment };
  /** Is only ever given values within the inputs' limits. */
  solve(values: V): Result<V>;
}

export type Inputs = Readonly<Record<string, Input>>;

/** A widget as the view sees it, without the types of its particular inputs. */
export type Widget = Definition<Inputs, Values>;

export function defineWidget<I extends Inputs>(definition: Definition<I, NoInfer<ValuesOf<I>>>): Widget {
  return definition as unknown as Widget;
}

export function exampleValues(widget: Widget, example: Example = widget.examples[0]): Values {
  return { ...widget.examples[0].values, ...example.values };
}
