import type { WidgetRef } from './no-code/spec.ts';

/** Where a widget's code is, among paths from the project's root. */
export function findWidgetFile(files: readonly string[], ref: WidgetRef): string {
  const ending = typeof ref === 'string' ? `widgets/${ref}.ts` : `/no-code/${ref.kind}.ts`;
  const found = files.find((file) => file.endsWith(ending));
  if (!found) throw new Error(`No widget's file ends in ${ending}.`);
  return found;
}
