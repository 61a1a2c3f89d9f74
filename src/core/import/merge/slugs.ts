import { isDeviceName, slugify } from '../../slug.ts';
import { byteLength } from '../limits.ts';
import { OPENERS, SMALL_WORDS } from '../prose.ts';

const LONGEST_SLUG = 60;
const FILLER = new Set('a an the do does did is are i my of to that'.split(' '));

/** Only a text that is too long loses its small words. */
function within(text: string, limit: number): string {
  const whole = slugify(text);
  if (whole.length <= limit) return whole;
  const parts = whole.split('-').filter((word) => !FILLER.has(word));
  const dangles = (word = ''): boolean => SMALL_WORDS.has(word) || OPENERS.has(word);
  while (parts.length > 1 && (parts.join('-').length > limit || dangles(parts.at(-1)))) parts.pop();
  return parts.join('-');
}

export function slugFor(title: string, fallback: string): string {
  // In "Long heading: Subheading", it is the end that tells neighbours apart.
  const [, head = title, tail = ''] = /^(.*): (.{1,30})$/.exec(title) ?? [];
  const ending = slugify(tail);
  const whole = [within(head, LONGEST_SLUG - ending.length), ending].filter(Boolean).join('-');
  const slug = [...whole]
    .slice(0, LONGEST_SLUG + 1)
    .join('')
    .replace(/-$/, '');
  if (!slug || byteLength(slug) > 190) return fallback;
  return isDeviceName(slug) ? `${slug}-${fallback}` : slug;
}

/** Gives the first of `slug`, `slug-2`, `slug-3`… that is free. It keeps count, as thousands may want one slug. */
export function slugDealer(isFree: (candidate: string) => boolean): (slug: string) => string {
  const counts = new Map<string, number>();
  return (slug) => {
    let count = counts.get(slug) ?? 1;
    const candidate = (): string => (count === 1 ? slug : `${slug}-${count}`);
    while (!isFree(candidate())) count++;
    counts.set(slug, count);
    return candidate();
  };
}
