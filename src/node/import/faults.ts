import { InputError } from '../../model/problem.ts';

/** Gives the faults that a document can cause a message that names it. */
export async function blaming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (fault) {
    if (fault instanceof RangeError) {
      throw new InputError(
        `${file} is nested too deeply, or has too long a passage, to be read.`,
        'Flatten its lists and quotations, or split it up.',
      );
    }
    const { syscall, code } = fault as NodeJS.ErrnoException;
    if (syscall)
      throw new InputError(`Cannot read ${file} (${code}).`, 'Check its path, and that you may read it.');
    throw fault;
  }
}
