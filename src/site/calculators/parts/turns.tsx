import type { JSX } from 'preact';
import type { Turns } from '../../../core/widgets/index.ts';
import { Button } from '../Button.tsx';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';
import type { DiagramProps } from '../diagrams/props.ts';
import { Tags } from '../diagrams/Tags.tsx';

export default function TurnsView({ diagram: { turns, max }, set }: DiagramProps<Turns>): JSX.Element {
  const isEditable = turns.some(({ less, more }) => less ?? more);
  return (
    <ol class="w-turns">
      {turns.map(({ label, value, tags, less, more }) => (
        <li>
          <div class="w-bars">
            <span>{label}</span> <b>{value}</b>
            <svg aria-hidden="true">
              <rect class="w-s0" width={`${(Math.max(0, value) / (max || 1)) * 100}%`} height="100%" />
            </svg>
          </div>
          {isEditable && (
            <div class="w-buttons">
              <Button label={fill(words.less, { label })} press={less && (() => set(less))}>
                −
              </Button>
              <Button label={fill(words.more, { label })} press={more && (() => set(more))}>
                +
              </Button>
            </div>
          )}
          <Tags tags={tags} />
        </li>
      ))}
    </ol>
  );
}
