import words from '#words/problems';
import { MAX_DICE } from '../../dice/index.ts';
import { LARGEST_KEY, type DicePoolSpec, type PoolReading } from '../../widgets/no-code/spec.ts';
import { didYouMean } from '../../suggest.ts';
import type { ComponentReader } from './reader.ts';
import { spanOf } from './span.ts';

const MOST_SIDES = 100;

export function readDicePool(reader: ComponentReader): DicePoolSpec | undefined {
  const { title = '', rival: label } = reader.attributes;
  const dice = reader.number('dice', 1, MAX_DICE) ?? 1;
  const faces = readFaces(reader);
  if (!faces) return undefined;
  const { hit, ...rest } = readReading(reader, faces, ['hit', 'double', 'rerolls', 'need']);
  const differences = readReading(reader, faces, ['rivalHit', 'rivalDouble', 'rivalRerolls', 'rivalNeed']);
  const extraDice = reader.number('rivalExtraDice', -MAX_DICE, MAX_DICE) ?? 0;
  const differs = Object.keys(reader.attributes).some((name) => /^rival./.test(name));
  if (label && !differs) reader.refuse('rival', words.dicePool.idleRival);
  if (hit === undefined) return undefined;
  const pool = {
    kind: 'dice-pool',
    title,
    dice,
    faces,
    hit,
    double: [],
    rerolls: 0,
    need: 1,
    ...rest,
  } as const;
  return differs ? { ...pool, rival: { label: label ?? '', extraDice, ...differences } } : pool;
}

function commaList(text: string): string[] {
  return text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

function readFaces(reader: ComponentReader): string[] | undefined {
  const { faces, sides } = reader.attributes;
  if (faces === undefined) {
    const length = sides === undefined ? 6 : reader.number('sides', 2, MOST_SIDES);
    return length === undefined ? undefined : Array.from({ length }, (_, at) => `${at + 1}`);
  }
  if (sides !== undefined) return reader.fault(words.dicePool.sidesAndFaces);
  const names = commaList(faces);
  if (names.length >= 2 && names.length <= MOST_SIDES) return names;
  return reader.refuse('faces', words.dicePool.faceCount, { count: names.length, most: MOST_SIDES });
}

/** Only what the attributes give, so that a rival can be laid over the ruling. */
function readReading(
  reader: ComponentReader,
  faces: readonly string[],
  [hit, double, rerolls, need]: readonly [string, string, string, string],
): Partial<PoolReading> {
  const hitting = readSides(reader, faces, hit);
  const isThreshold = !reader.attributes.faces && /^\d+\s*(\+|or more)?$/.test(reader.attributes[hit] ?? '');
  const reading = {
    hit: isThreshold ? hitting?.[0] : hitting,
    double: reader.attributes[double] === 'none' ? [] : readSides(reader, faces, double),
    rerolls: reader.attributes[rerolls] === 'all' ? MAX_DICE : reader.number(rerolls, 0, MAX_DICE),
    need: reader.number(need, 1, 2 * MAX_DICE),
  };
  return Object.fromEntries(Object.entries(reading).filter(([, value]) => value !== undefined));
}

/** The sides, counted from 1, that an attribute names. */
function readSides(reader: ComponentReader, faces: readonly string[], name: string): number[] | undefined {
  const text = reader.attributes[name];
  if (text === undefined) return undefined;
  const isNamed = reader.attributes.faces !== undefined;
  const sides = new Set<number>();
  for (const part of text.split(',').map((each) => each.trim())) {
    const span = isNamed ? undefined : spanOf(part);
    const fits = span?.every((end) => Math.abs(end) === LARGEST_KEY || (end >= 1 && end <= faces.length));
    const shows = (face: string, side: number): boolean =>
      span && fits ? span[0] <= side && side <= span[1] : face.toLowerCase() === part.toLowerCase();
    const found = faces.flatMap((face, at) => (shows(face, at + 1) ? at + 1 : []));
    if (found.length === 0) {
      const { cause, hint } = words.dicePool.notOnDie;
      const why = { cause, hint: isNamed ? didYouMean(part, new Set(faces)) : hint };
      return reader.refuse(name, why, { face: part, most: faces.length });
    }
    for (const side of found) sides.add(side);
  }
  return [...sides];
}
