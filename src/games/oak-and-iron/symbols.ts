import type { Face } from '../../core/widgets/index.ts';
import { SIDES } from './rules.ts';

export const SKULL: Face<'skull'> = {
  value: 'skull',
  label: 'Skull',
  icon: 'M12 2C6.5 2 3 5.6 3 10.5c0 3 1.4 5 4 6.2V22h2.5v-3h1.3v3h2.4v-3h1.3v3H17v-5.3c2.6-1.2 4-3.2 4-6.2C21 5.6 17.5 2 12 2ZM8.2 8.5a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6Zm7.6 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6ZM12 13l1.4 3h-2.8Z',
};

export const SWORD: Face<'sword'> = {
  value: 'sword',
  label: 'Sword',
  icon: 'M22.5 1.5 21.5 7 11 16.5l2.5 2.5-1.8 1.8-3.2-3.2-3 3v1.4l-1 1L1 19.5l1-1h1.4l3-3-3.2-3.2L5 10.5 7.5 13 17 2.5Z',
};

export const SAIL: Face<'sail'> = {
  value: 'sail',
  label: 'Sail',
  icon: 'M11 1h2v2h7v1.6H4V3h7ZM5 5.6h14c2 3.5 2.3 7.5 1 12-5-2-11-2-16 0 2-4 2.3-8 1-12ZM11 17.2h2V23h-2Z',
};

const CANNON: Face<'cannon'> = {
  value: 'cannon',
  label: 'Cannon',
  icon: 'M21.5 3.5 23.3 8.3 14 13a6 6 0 0 0-10 3C0 15.5 0 10.5 3.5 9.2ZM9.8 12.3a4.7 4.7 0 1 1 0 9.4 4.7 4.7 0 0 1 0-9.4Zm0 3.1a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2Z',
};

export const MUSKET: Face<'musket'> = {
  value: 'musket',
  label: 'Musket',
  icon: 'M22 1l1.3 1.3L12.5 14.5l.8 2-1.6 1-1.2-1.3L8 17.5l-3 6L.5 19.5 8.5 13l-1-2.2 1.3-.8 1.5 1.4Z',
};

const PISTOL: Face<'pistol'> = {
  value: 'pistol',
  label: 'Pistol',
  icon: 'M23 6.5v3.2l-8 1.3c0 3.5-3 4.6-6 3.3L7.5 18c.3 3.5-6.5 3.5-6.5 0l2.5-7c.6-1.8 1.8-2.9 3.5-3.4L5.5 4.5 7.5 3.5l2.5 3ZM13.5 11.2l-3 .5-.8 1.3c2 .8 3.6.2 3.8-1.8Z',
};

/** Stands for every face that does not matter to the ruling at hand. */
export const OTHER: Face<'other'> = { value: 'other', label: 'Other' };

export const SYMBOLS = [SKULL, SWORD, SAIL, CANNON, MUSKET, PISTOL] as const;

/** Where all that matters is whether a die scored. */
export const HIT: Face<'hit'> = {
  value: 'hit',
  label: 'Hit',
  icon: 'M12 1l2.2 6.2 5.8-3-3 5.7 6 2.1-6 2.2 3 5.8-5.8-3L12 23l-2.2-6L4 20l3-5.8L1 12l6-2.1-3-5.7 5.8 3Z',
};

export const MISS: Face<'miss'> = { value: 'miss', label: 'Miss', icon: 'M6 10.7h12v2.6H6Z' };

/** `faces`, then the other symbols, so that a reader can enter what they see. The Roll button counts those as Other. */
export function withEverySymbol(faces: readonly Face[]): Face[] {
  const unnamed = SYMBOLS.filter(({ value }) => !faces.some((face) => face.value === value));
  return [...faces, ...unnamed.map((symbol) => ({ ...symbol, weight: 0 }))];
}

/** A die with each of `symbols` on `each` faces, and `rest` on the others. */
export function weighted<T extends string>(
  rest: Face<T>,
  symbols: readonly Face<T>[],
  each: number,
): Face<T>[] {
  return [
    { ...rest, weight: SIDES - symbols.length * each },
    ...symbols.map((symbol) => ({ ...symbol, weight: each })),
  ];
}
