import { printable } from '../../core/problem.ts';
import type { Progress } from '../../core/store.ts';

const QUIET_MS = 1000;

/** Silent for a quick import. A terminal gets one line that changes, and a log a line every few seconds. */
export function showProgress(stream: NodeJS.WriteStream): { progress: Progress; clear: () => void } {
  let next = performance.now() + QUIET_MS;
  let shown = false;
  const clear = (): void => {
    if (shown && stream.isTTY) stream.write('\r\x1b[K');
  };
  const progress: Progress = (step, done, total) => {
    // A step without a count cannot report again until it ends.
    if (total !== undefined && performance.now() < next) return;
    const line = printable(total === undefined ? `${step}…` : `${step}: ${done} of ${total}`);
    clear();
    stream.write(stream.isTTY ? line.slice(0, (stream.columns || 80) - 1) : `${line}\n`);
    shown = true;
    next = performance.now() + (stream.isTTY ? 100 : 3000);
  };
  return { progress, clear };
}
