import { z } from 'zod';
import type { ContentFolder } from './folder.ts';
import { MAX_ENTRY_BYTES } from './limits.ts';
import { warning } from '../problem.ts';
import { readYaml } from './yaml/read.ts';
import { english, type Words } from '../words/english.ts';
import { shippedWords } from '../words/shipped.ts';
import { Translation } from './translation.ts';

const FILE = 'words.yaml';

/** The club's words laid over those shipped in its language, and those over the English. */
export function readWords(folder: ContentFolder, language: string): Words {
  const ours = new Translation(language, () => folder.place(FILE)).group(
    english,
    english,
    shippedWords(language),
  );
  const source = folder.read(FILE, MAX_ENTRY_BYTES);
  if (source === undefined) {
    if (folder.stat('words.yml'))
      folder.problems.push(warning(folder.place('words.yml'), 'This is not read.', `Rename it to ${FILE}.`));
    return ours as Words;
  }
  const { raw, problems, locate } = readYaml(source, folder.place(FILE), z.unknown());
  const translation = new Translation(language, locate);
  const words = translation.group(english, ours, raw);
  folder.problems.push(...problems, ...translation.problems);
  return words as Words;
}
