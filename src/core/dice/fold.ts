import { Distribution, type Outcome } from './distribution.ts';
import { checkPoolSize } from './pool.ts';

/**
 * Reads a pool in any way: `next` hears of each face in turn, lowest first, with how many dice
 * show it. The work grows with the number of distinct states, so keep the state small.
 */
export function foldPool<T extends Outcome, State extends Outcome>(
  count: number,
  die: Distribution<T>,
  start: State,
  next: (state: State, face: T, showing: number) => State,
): Distribution<State> {
  checkPoolSize(count);
  // Indexed by how many dice have yet to be given a face.
  const emptyLevels = (): Map<State, bigint>[] =>
    Array.from({ length: count + 1 }, () => new Map<State, bigint>());
  let levels = emptyLevels();
  levels[count]?.set(start, 1n);

  die.entries.forEach(([face, faceWeight], index) => {
    const isLastFace = index === die.entries.length - 1;
    const following = emptyLevels();
    levels.forEach((states, left) => {
      if (states.size === 0) return;
      let ways = isLastFace ? faceWeight ** BigInt(left) : 1n;
      for (let showing = isLastFace ? left : 0; showing <= left; showing++) {
        const level = following[left - showing];
        for (const [state, weight] of states) {
          const reached = next(state, face, showing);
          level?.set(reached, (level.get(reached) ?? 0n) + weight * ways);
        }
        ways = (ways * faceWeight * BigInt(left - showing)) / BigInt(showing + 1);
      }
    });
    levels = following;
  });
  return new Distribution(levels[0] ?? []);
}
