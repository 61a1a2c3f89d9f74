import type { ComponentType, JSX } from 'preact';
import type { Diagram } from '../../../core/widgets/index.ts';
import { Button } from '../Button.tsx';
import type { Apply } from '../controls.ts';
import { parts } from '../parts.ts';
import type { DiagramProps } from './props.ts';
import { Tags } from './Tags.tsx';

interface Props {
  readonly diagrams: readonly Diagram[] | undefined;
  readonly set: Apply;
}

export function Diagrams({ diagrams = [], set }: Props): JSX.Element {
  return (
    <>
      {diagrams.map((diagram) => {
        const { kind, title, caption, legend, actions } = diagram;
        const View = parts[kind] as ComponentType<DiagramProps> | undefined;
        return (
          <figure class={`w-diagram w-is-${kind}`} data-diagram={kind}>
            <figcaption>
              {title} {caption && <span class="w-hint">{caption}</span>}
            </figcaption>
            {View && <View diagram={diagram} set={set} />}
            {legend && <Tags tags={legend} />}
            {actions && (
              <div class="w-buttons w-actions">
                {actions.map(({ label, set: change }) => (
                  <Button press={change && (() => set(change))}>{label}</Button>
                ))}
              </div>
            )}
          </figure>
        );
      })}
    </>
  );
}
