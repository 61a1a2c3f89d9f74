import * as fc from 'fast-check';
import { entryInput } from '../../src/core/widgets/codec.ts';
import type { Input, Values, Widget } from '../../src/core/widgets/index.ts';

function valuesOf(inputs: Readonly<Record<string, Input>>): fc.Arbitrary<Values> {
  return fc.record(Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, valueOf(input)])));
}

function valueOf(input: Input): fc.Arbitrary<unknown> {
  switch (input.kind) {
    case 'stepper':
      return fc.integer({ min: input.min, max: input.max });
    case 'toggle':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...input.options.map(({ value }) => value));
    case 'flags':
      return fc.subarray(input.options.map(({ value }) => value));
    case 'record':
      return valuesOf(input.fields);
    default: {
      const item = valueOf(entryInput(input));
      return fc.array(item, { minLength: input.minItems, maxLength: input.maxItems });
    }
  }
}

/** Values within each input's own limits. */
export function anyValues(widget: Widget): fc.Arbitrary<Values> {
  return valuesOf(widget.inputs);
}

const junk = fc.oneof(
  fc.string(),
  fc.stringMatching(/^[-0-9,:. e]{0,12}$/),
  fc.constantFrom('', 'NaN', 'Infinity', '-0', '__proto__', '9'.repeat(400), '1,'.repeat(300)),
);

export function junkQuery(widget: Widget): fc.Arbitrary<string> {
  return fc
    .dictionary(fc.constantFrom(...Object.keys(widget.inputs)), junk)
    .map((parameters) => `?${new URLSearchParams(parameters)}`);
}
