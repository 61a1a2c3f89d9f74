import type { JSX } from 'preact';
import { faceInput } from '../../core/widgets/codec.ts';
import type { Input } from '../../core/widgets/index.ts';
import type { Notice } from '../../core/widgets/state.ts';
import { widget as words } from '#words';
import { fill } from '../../core/words/phrases.ts';

const MOST_QUOTED = 40;

function shortened(text: string): string {
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

function range(min: number, max: number): string {
  return min === max ? String(min) : fill(words.range, { min, max });
}

function limits(input: Input): string {
  if (input.kind === 'stepper') return range(input.min, input.max);
  if (input.kind !== 'list' && input.kind !== 'dice') return '';
  const each = limits(input.kind === 'list' ? input.of : faceInput(input));
  return fill(each ? words.entriesOf : words.entries, { count: range(input.minItems, input.maxItems), each });
}

function usedInWords({ input, used }: Notice): string {
  if (input.kind === 'toggle') return used === '1' ? words.on : words.off;
  const option = input.kind === 'choice' && input.options.find(({ value }) => value === used);
  return option ? option.label : shortened(used);
}

function sentence(notice: Notice): string {
  const allowed = limits(notice.input);
  return fill(allowed ? words.noticeWithLimits : words.notice, {
    label: notice.input.label,
    given: shortened(notice.given),
    allowed,
    used: usedInWords(notice) || words.none,
  });
}

export function Notices({ notices }: { readonly notices: readonly Notice[] }): JSX.Element {
  return (
    <div class="w-notices" role="alert">
      {notices.map((notice) => (
        <p data-notice class="w-warn">
          {sentence(notice)}
        </p>
      ))}
    </div>
  );
}
