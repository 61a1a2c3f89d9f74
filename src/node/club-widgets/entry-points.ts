import path from 'node:path';

/** All that a club's widget may import from outside its folder. package.json exports the same. */
export const ENTRY_POINTS: Readonly<Record<string, string>> = {
  'rulings-casebook/widgets': path.join(import.meta.dirname, '../../core/widgets/index.ts'),
  'rulings-casebook/dice': path.join(import.meta.dirname, '../../core/dice/index.ts'),
};
