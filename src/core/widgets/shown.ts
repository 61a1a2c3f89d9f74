// Figures as readers see them. What a widget returns, and its examples expect, has a decimal point in every language.
import { formatChance, type Ratio } from '../dice/format.ts';
import { localFigure } from '../words/numbers.ts';
import type { FigureValue } from './result.ts';

export function shownChance(chance: Ratio): string {
  return localFigure(formatChance(chance));
}

/** Text is the author's own, so "1.500" in a table's cell stays as typed. */
export function shownFigure(value: FigureValue): string {
  return typeof value === 'string' ? value : localFigure(typeof value === 'object' ? value.text : value);
}
