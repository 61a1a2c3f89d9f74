import type {
  ChoiceInput,
  Counted,
  DiceInput,
  Face,
  FlagsInput,
  Labelled,
  ListInput,
  Option,
  Point,
  RecordInput,
  ScalarInput,
  StepperInput,
  ToggleInput,
  ValuesOf,
  Yielding,
} from './input-types.ts';

type Options<T extends string> = Labelled & {
  readonly options: readonly Option<T>[];
};
type Range = Omit<StepperInput, 'kind'>;
type Pool = Omit<DiceInput, 'kind' | 'faces'>;

/** A whole number. Address: `7`. */
export function stepper(spec: Range): Yielding<number, StepperInput> {
  return { ...spec, kind: 'stepper' };
}

/** Yes or no. Address: `1` or `0`. */
export function toggle(spec: Labelled): Yielding<boolean, ToggleInput> {
  return { ...spec, kind: 'toggle' };
}

/** One of several: buttons for a few, a menu for many. Address: `rigging`. */
export function choice<const T extends string>(spec: Options<T>): Yielding<T, ChoiceInput> {
  return { ...spec, kind: 'choice' };
}

/** Any of several. Address: `anchored,aground`. */
export function flags<const T extends string>(spec: Options<T>): Yielding<readonly T[], FlagsInput> {
  return { ...spec, kind: 'flags' };
}

/** A list of whole numbers. Address: `2,3,4`. */
export function numbers(spec: Range & Counted): Yielding<readonly number[], ListInput> {
  return { ...spec, kind: 'list', of: stepper(spec) };
}

/** A list of choices. Address: `standing,fire`. */
export function choices<const T extends string>(
  spec: Options<T> & Counted,
): Yielding<readonly T[], ListInput> {
  return { ...spec, kind: 'list', of: choice(spec) };
}

/** A list of rows, each with the same few fields. Address: `2:1:0,3:1:1`. */
export function rows<Fields extends Record<string, ScalarInput>>(
  spec: Labelled & Counted & { readonly fields: Fields },
): Yielding<readonly ValuesOf<Fields>[], ListInput> {
  return { ...spec, kind: 'list', of: { ...spec, kind: 'record' } };
}

/** Numbered dice to tap, type or roll. Address: `1,5,5`. */
export function dice(spec: Pool & { readonly sides: number }): Yielding<readonly number[], DiceInput> {
  return { ...spec, kind: 'dice', faces: spec.sides };
}

/** Symbol dice to tap, type or roll. Address: `skull,sail`. */
export function symbolDice<const T extends string>(
  spec: Pool & { readonly faces: readonly Face<T>[] },
): Yielding<readonly T[], DiceInput> {
  return { ...spec, kind: 'dice' };
}

/** A place on a diagram, in whole units from the top left; not in the form. Address: `12:30`. */
export function point(
  spec: Labelled & { readonly maxX: number; readonly maxY: number },
): Yielding<Point, RecordInput> {
  const x = stepper({ label: 'Across', min: 0, max: spec.maxX });
  const y = stepper({ label: 'Down', min: 0, max: spec.maxY });
  return { hidden: true, ...spec, kind: 'record', fields: { x, y } };
}
