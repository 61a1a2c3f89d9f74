import type { ComponentChildren, JSX } from 'preact';
import { shownFigure } from '../../core/widgets/shown.ts';
import type { FigureValue, Result, Tone } from '../../core/widgets/index.ts';
import { widget as words } from '#words';

const ARROW = 'M6 12h11m-4-5 5 5-5 5';
const GLYPHS: Partial<Record<Tone, string>> = {
  good: 'm6 12.5 4 4 8-9',
  bad: 'm7.5 7.5 9 9m0-9-9 9',
  warn: 'M12 6v7m0 4v.5',
};

/** A fraction up to this long is shown under its figure. A longer one is behind a disclosure. */
const LONGEST_SHOWN_FRACTION = 11;

interface Props extends Pick<Result, 'answer' | 'tone'> {
  /** What must be read with the answer. */
  readonly children: ComponentChildren;
}

export function Answer({ answer, tone, children }: Props): JSX.Element {
  return (
    <div class={`w-answer w-${tone}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="12" />
        <path d={GLYPHS[tone] ?? ARROW} />
      </svg>
      <p data-answer aria-live="polite" aria-atomic="true">
        {answer}
      </p>
      {children}
    </div>
  );
}

/** Screen readers announce the answer, so the outputs are not live regions too. */
export function Output({ name, value }: { readonly name: string; readonly value: FigureValue }): JSX.Element {
  return (
    <output name={name} aria-live="off">
      {shownFigure(value)}
    </output>
  );
}

export function Exact({ value }: { readonly value: FigureValue }): JSX.Element | null {
  if (typeof value !== 'object' || value.exact.denominator === 1n) return null;
  const exact = value.exact.toString();
  if (exact.length <= LONGEST_SHOWN_FRACTION) return <small class="w-exact">{exact}</small>;
  return (
    <details class="w-exact">
      <summary>{words.exact}</summary>
      {exact}
    </details>
  );
}

export function Figures({ result: { figures, rival } }: { readonly result: Result }): JSX.Element {
  // Where two legal options are compared, say which one a figure belongs to.
  const side = rival?.headings?.[0];
  return (
    <dl class="w-figures">
      {figures.map(({ name, label, value, rival: other }) => (
        <div key={name}>
          <dt>{side && other !== undefined ? `${label} (${side})` : label}</dt>
          <dd>
            <Output name={name} value={value} /> <Exact value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
