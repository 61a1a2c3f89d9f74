/** Reads the files of one source, as often as there are steerings to try. */
import { InputError } from '../../problem.ts';
import type { SplitDocument } from '../document.ts';
import { limitRulings, limitSize, withinLimits } from '../limits.ts';
import type { Input, Steering } from '../types.ts';
import { digest } from './fingerprints.ts';
import { joined, type SourceDocument } from './one-source.ts';
import { documentName } from './source.ts';
import type { Run } from './state.ts';
import { splitSteered } from './steering.ts';

export interface ImportInput extends Input {
  /** The folder that the keeper named, if the file was found in one. Such a file is skipped if it is refused. */
  folder?: string | undefined;
  /** Why its bytes could not be read. */
  fault?: InputError;
}

/** Undefined if every file is skipped. */
export type Read = (steering: Steering, oneSource: boolean) => Promise<SourceDocument | undefined>;

/** Reading less than this is over before a word about it would help. */
const SLOW_BYTES = 200_000;

/** `isWhole` says that the files are all that their source has. The steering in `required` must fit them. */
export function reader(
  inputs: ImportInput[],
  isWhole: boolean,
  required: Steering,
  { options, refused }: Run,
): Read {
  const read: Read = async (steering, oneSource) => {
    const documents: SplitDocument[] = [];
    const outcomes = new Map<string, boolean>();
    for (const input of inputs) {
      const { name, bytes } = input;
      if (bytes.length > SLOW_BYTES) options.progress?.(`Reading ${name}`);
      try {
        if (input.fault) throw input.fault;
        limitSize(name, bytes.length);
        documents.push(await withinLimits(name, () => splitSteered(input, steering, required)));
      } catch (fault) {
        if (!(fault instanceof InputError) || input.folder === undefined) throw fault;
        refused.set(name, fault);
      }
      outcomes.set(documentName(name), documents.at(-1)?.file === name);
    }
    const [first] = documents;
    if (!first) return undefined;
    const covers = (part: string): boolean => outcomes.get(part) ?? isWhole;
    const document = oneSource ? { ...joined(inputs[0]?.folder ?? first.file, documents), covers } : first;
    limitRulings(document.file, document.drafts.length);
    return { ...document, bytes: digest(inputs.map(({ bytes }) => digest(bytes)).join()) };
  };
  const cache = new Map<string, ReturnType<Read>>();
  return (...how) => {
    const document = cache.get(JSON.stringify(how)) ?? read(...how);
    cache.set(JSON.stringify(how), document);
    return document;
  };
}
