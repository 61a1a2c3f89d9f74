import type { JSX } from 'preact';
import type { Tag } from '../../../core/widgets/index.ts';

export function Tags({ tags }: { readonly tags: readonly Tag[] | undefined }): JSX.Element {
  return (
    <span class="w-tags">
      {tags?.map(({ text, tone = 'neutral' }) => (
        <b class={`w-tag w-${tone}`}>{text} </b>
      ))}
    </span>
  );
}
