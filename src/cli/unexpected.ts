import { inspect } from 'node:util';
import { printable } from '../core/problem.ts';

const HINT =
  'Casebook may not be fully installed. Delete node_modules, run "npm install" and try again. If that does not help, report it with the details below.';

/** A fault that no check foresaw: first what a keeper can try, then what a programmer needs. */
export function describeUnexpected(fault: unknown): string {
  const [cause = ''] = (fault instanceof Error ? fault.message : String(fault)).split('\n');
  return [`error: ${cause}`, `  hint: ${HINT}`, '', ...inspect(fault).split('\n')].map(printable).join('\n');
}
