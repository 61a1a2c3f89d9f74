import type { JSX } from 'preact';
import type { Timeline } from '../../../core/widgets/index.ts';
import type { DiagramProps } from '../diagrams/props.ts';
import { Tags } from '../diagrams/Tags.tsx';

export default function TimelineView({
  diagram: { stages, span },
  set,
}: DiagramProps<Timeline>): JSX.Element {
  return (
    <ol class="w-timeline">
      {stages.map(({ label, note, tags, current, set: change }, index) => {
        const isInSpan = span && index >= span.from && index <= span.to;
        const content = (
          <>
            <b>{label}</b> {note && <span class="w-hint">{note}</span>} <Tags tags={tags} />
          </>
        );
        return (
          <li class={isInSpan ? 'w-span' : ''} aria-current={current ? 'step' : undefined}>
            {isInSpan && <em class={index === span.from ? '' : 'visually-hidden'}>{span.label}</em>}
            {change ? (
              <button type="button" class="w-stage" onClick={() => set(change)}>
                {content}
              </button>
            ) : (
              <div class="w-stage">{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
