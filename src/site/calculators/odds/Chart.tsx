import type { JSX, TargetedPointerEvent } from 'preact';
import { shownChance } from '../../../core/widgets/shown.ts';
import type { DistributionOdds } from '../../../core/widgets/index.ts';
import { localFigure } from '../../../core/words/numbers.ts';
import { ARROW_KEYS, clamp } from '../controls.ts';
import { widget as words } from '#words';
import { toNumber, type Column, type View } from './series.ts';

interface Props {
  readonly odds: DistributionOdds;
  readonly columns: readonly Column[];
  readonly view: View;
  readonly picked: Column;
  readonly pick: (outcome: number) => void;
}

// Heights are in pixels and widths in per cent, so that text keeps its size at any width.
const TOP = 20;
const FLOOR = 140;
const MOST_BARS_ABREAST = 45;
const MOST_LABELS = 14;

function bars(heights: readonly number[], left: number, width: number): string {
  return heights
    .map((height, x) =>
      height ? `M${(x + left).toFixed(2)} ${FLOOR}v${-height}h${width.toFixed(2)}V${FLOOR}z` : '',
    )
    .join('');
}

function outline(heights: readonly number[]): string {
  return `M0 ${FLOOR}${heights.map((height) => `V${FLOOR - height}h1`).join('')}V${FLOOR}`;
}

export function Chart({ odds: { series, mark, unit }, columns, view, picked, pick }: Props): JSX.Element {
  const count = columns.length;
  const first = columns[0]?.outcome ?? 0;
  const last = first + count - 1;
  const tallest = Math.max(...columns.flatMap((column) => column[view].map(toNumber)));
  const ceiling = [2, 4, 10, 20, 30, 40, 50, 60, 80].find((top) => top >= tallest * 100) ?? 100;
  const labelEvery =
    [1, 2, 5, 10, 20, 50, 100].find(
      (step) => count * Math.max(2, `${last}`.length) <= step * MOST_LABELS * 2,
    ) ?? 200;
  const isAbreast = count * series.length <= MOST_BARS_ABREAST;
  const share = (outcome: number, offset = 0.5): number => ((outcome - first + offset) / count) * 100;

  const point = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const outcome = clamp(first + Math.floor(((event.clientX - left) / width) * count), first, last);
    if (outcome !== picked.outcome) pick(outcome);
  };
  const step = (event: KeyboardEvent): void => {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow) return;
    event.preventDefault();
    pick(clamp(picked.outcome + arrow.x - arrow.y, first, last));
  };
  const readings = picked[view].map((chance, index) => `${series[index]?.label} ${shownChance(chance)}`);

  return (
    <svg
      class="w-chart"
      role="slider"
      tabindex={0}
      aria-label={unit}
      aria-valuemin={first}
      aria-valuemax={last}
      aria-valuenow={picked.outcome}
      aria-valuetext={`${words.views[view]} ${picked.outcome}: ${readings.join(', ')}`}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={step}
    >
      <rect
        class="w-picked"
        x={`${share(picked.outcome, 0)}%`}
        y={TOP}
        width={`${100 / count}%`}
        height={FLOOR - TOP}
      />
      {[0, 0.5, 1].map((part) => (
        <g transform={`translate(0 ${FLOOR - part * (FLOOR - TOP)})`}>
          <line x2="100%" />
          <text x="-5" y="4" text-anchor="end">
            {localFigure(`${part * ceiling}%`)}
          </text>
        </g>
      ))}
      <svg viewBox={`0 0 ${count} ${FLOOR}`} height={FLOOR} preserveAspectRatio="none">
        {series.map((_, index) => {
          const heights = columns.map((column) => {
            const chance = column[view][index];
            return chance?.numerator ? Math.ceil((toNumber(chance) * 100 * (FLOOR - TOP)) / ceiling) || 1 : 0;
          });
          const slot = isAbreast ? 0.8 / series.length : 0.8;
          return index && !isAbreast ? (
            <path class={`w-s${index} w-line`} d={outline(heights)} />
          ) : (
            <path class={`w-s${index}`} d={bars(heights, 0.1 + index * slot, slot * 0.88)} />
          );
        })}
      </svg>
      {mark && (
        <>
          <text class="w-mark" x={`${share(mark.at)}%`} y="16" text-anchor="middle">
            ▾
          </text>
          <text
            class="w-mark"
            x={`${share(mark.at)}%`}
            dx={share(mark.at) > 50 ? -8 : 8}
            y="15"
            text-anchor={share(mark.at) > 50 ? 'end' : 'start'}
          >
            {mark.label}: {mark.at}
          </text>
        </>
      )}
      {columns.map(
        ({ outcome }) =>
          outcome % labelEvery === 0 && (
            <text x={`${share(outcome)}%`} y={FLOOR + 15} text-anchor="middle">
              {outcome}
            </text>
          ),
      )}
    </svg>
  );
}
