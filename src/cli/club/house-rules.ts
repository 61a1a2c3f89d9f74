import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { appendToList } from '../../core/import/merge/yaml-append.ts';
import { InputError } from '../../core/problem.ts';
import type { Source } from '../../core/content/schema/game.ts';

const HOUSE_RULES = { id: 'house-rules', title: 'House rules', authority: 'house' } satisfies Source;

/** Writes a game.yaml whose one source is the club. Gives that source's id. */
export function startGame(gameFile: string, name: string): string {
  mkdirSync(path.dirname(gameFile), { recursive: true });
  writeFileSync(gameFile, stringify({ name, sources: [HOUSE_RULES] }), { flag: 'wx' });
  console.log(`Made ${gameFile}.`);
  return HOUSE_RULES.id;
}

/** The id of the game's source of house rules, which is added if there is none. */
export function houseSource(gameFile: string, sources: readonly Source[]): string {
  const known = sources.find(({ authority }) => authority === 'house');
  if (known) return known.id;
  const isTaken = sources.some(({ id }) => id === HOUSE_RULES.id);
  const text = isTaken ? undefined : appendToList(readFileSync(gameFile, 'utf8'), 'sources', [HOUSE_RULES]);
  if (text === undefined)
    throw new InputError(
      `Cannot add a source of house rules to ${gameFile}.`,
      'Add one under "sources", with an id, a title and "authority: house".',
    );
  writeFileSync(gameFile, text);
  console.log(`Added the source "${HOUSE_RULES.id}" to ${gameFile}.`);
  return HOUSE_RULES.id;
}
