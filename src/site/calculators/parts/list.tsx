import type { JSX } from 'preact';
import { fit } from '../../../core/widgets/codec.ts';
import type { ListInput, RecordInput, Values } from '../../../core/widgets/index.ts';
import { Button } from '../Button.tsx';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';
import type { FieldProps } from '../fields/field.ts';
import { Scalar } from '../fields/Scalar.tsx';

/** "Add mast", but "Mast hinzufügen". */
function naming(phrase: string, item: string): string {
  return fill(phrase, { item: phrase.startsWith('{') ? item : item.toLowerCase() });
}

function RecordField({ id, input, label, value, set }: FieldProps<RecordInput>): JSX.Element {
  const row = value as Values;
  return (
    <div class="w-record">
      {Object.entries(input.fields).map(([name, field]) => (
        <div>
          {field.kind !== 'toggle' && <span class="w-hint">{field.label}</span>}
          <Scalar
            id={id}
            input={field}
            label={`${label}: ${field.label}`}
            value={row[name]}
            set={(next) => set({ ...row, [name]: next })}
          />
        </div>
      ))}
    </div>
  );
}

function ListField({ id, input, label, value, set }: FieldProps<ListInput>): JSX.Element {
  const { of, item, minItems, maxItems } = input;
  const items = value as readonly unknown[];
  const add = (): void => set([...items, items.at(-1) ?? fit(undefined, of)]);
  const without = (index: number): false | (() => void) =>
    items.length > minItems && (() => set(items.toSpliced(index, 1)));
  // Numbers sit two abreast, which leaves no room for a button to remove each.
  const isCompact = of.kind === 'stepper';
  const isFixed = minItems === maxItems;

  return (
    <div class={isCompact ? 'w-numbers' : 'w-rows'} role="group" aria-label={label}>
      {items.map((entry, index) => {
        const name = `${item} ${index + 1}`;
        const props = { id, label: name, value: entry, set: (next: unknown) => set(items.with(index, next)) };
        const control =
          of.kind === 'record' ? <RecordField {...props} input={of} /> : <Scalar {...props} input={of} />;
        return isCompact ? (
          control
        ) : (
          <div class="w-row">
            <b>{name}</b>
            {control}
            {!isFixed && (
              <Button label={naming(words.removeItem, name)} press={without(index)}>
                ×
              </Button>
            )}
          </div>
        );
      })}
      {!isFixed && (
        <div key="ends" class="w-buttons">
          {isCompact && (
            <Button label={naming(words.removeItem, item)} press={without(-1)}>
              {words.remove}
            </Button>
          )}
          <Button label={naming(words.addItem, item)} press={items.length < maxItems && add}>
            {isCompact ? words.add : naming(words.addItem, item)}
          </Button>
        </div>
      )}
    </div>
  );
}

export default function ListOrRecord(props: FieldProps<ListInput | RecordInput>): JSX.Element {
  const { input } = props;
  return input.kind === 'list' ? (
    <ListField {...props} input={input} />
  ) : (
    <RecordField {...props} input={input} />
  );
}
