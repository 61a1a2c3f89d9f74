import de from './de.json' with { type: 'json' };
import type { WordTree } from './english.ts';
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import pl from './pl.json' with { type: 'json' };

/** The translations that come with Casebook. No browser script may import this: each takes one from `#words`. */
export const SHIPPED: Readonly<Record<string, WordTree>> = { de, es, fr, it, pl };

/** "de-AT" gets the German. */
export function shippedWords(language: string): WordTree | undefined {
  return SHIPPED[new Intl.Locale(language).language];
}
