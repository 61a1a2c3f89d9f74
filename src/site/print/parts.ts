import type { PublishedRuling } from '../../core/content/publish/index.ts';
import type { PackEntry } from '../../core/content/publish/pack.ts';

export type Entry = PackEntry<PublishedRuling>;

/** A larger game's pack comes in parts, so that no web page holds all of its rulings. */
const RULINGS_A_PART = 40;

export function partOf({ number }: Entry): number {
  return Math.ceil(number / RULINGS_A_PART);
}

/** What a judge can choose it by. Each tag is a query parameter and its value. */
export function tagsOf({ ruling, phases, keywords }: Entry): string[] {
  return [
    ...phases.map((id) => `phase=${id}`),
    ...keywords.map((id) => `keyword=${id}`),
    ...(ruling.authority === 'house' ? ['authority=house'] : []),
  ];
}

export function anchorOf({ ruling }: Entry, game: string): string {
  return `ruling-${ruling.game === game ? ruling.slug : ruling.id}`;
}
