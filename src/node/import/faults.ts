import { withinLimits } from '../../core/import/limits.ts';
import { InputError } from '../../core/problem.ts';

/** Gives the faults that a document can cause a message that names it. */
export async function blaming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await withinLimits(file, work);
  } catch (fault) {
    const { syscall, code } = fault as NodeJS.ErrnoException;
    if (syscall)
      throw new InputError(`Cannot read ${file} (${code}).`, 'Check its path, and that you may read it.');
    throw fault;
  }
}
