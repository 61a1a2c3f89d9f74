/** Word and Excel files are zips, and a small zip can unpack to a huge one. */
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { InputError } from '../../../model/problem.ts';
import { damaged, encrypted, overLimit } from './refusals.ts';

const MAX_UNPACKED_BYTES = 200_000_000;
const MAX_PARTS = 10_000;
const READ_PART = /^(?:word\/[^/]+|xl\/(?:styles|sharedStrings))\.xml$/;

/** The names of a zip's parts, with the text of Word's and of those that hold Excel's formatting. */
export type Parts = ReadonlyMap<string, string>;

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}

/** Checks the declared sizes first, and then that no part is larger than it declares. */
export async function inspectZip(file: string, bytes: Buffer): Promise<Parts> {
  try {
    const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, { lazyEntries: true });
    if (zip.entryCount > MAX_PARTS) throw overLimit(file, `${MAX_PARTS.toLocaleString('en')} packed parts`);
    const entries = await entriesOf(zip);
    if (entries.some((entry) => entry.isEncrypted())) throw encrypted(file);
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES)
      throw overLimit(file, `${MAX_UNPACKED_BYTES / 1e6} MB unpacked`);

    const parts = new Map<string, string>();
    for (const entry of entries) {
      const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
        zip.openReadStream(entry, (fault, opened) => (fault ? reject(fault) : resolve(opened))),
      );
      const chunks: Buffer[] = [];
      await new Promise((resolve, reject) => {
        stream.on('data', (chunk: Buffer) => READ_PART.test(entry.fileName) && chunks.push(chunk));
        stream.on('end', resolve).on('error', reject);
      });
      parts.set(entry.fileName, Buffer.concat(chunks).toString());
    }
    return parts;
  } catch (fault) {
    throw fault instanceof InputError ? fault : damaged(file);
  }
}

/** Warns of strikes that the converters drop: any in Excel, and double ones in Word. */
export function unreadStrikes(parts: Parts): string[] {
  const struck = [...parts.values()].some((xml) =>
    /<(?:strike|w:dstrike)(?: (?:w:)?val="(?:1|true)")? ?\/>/.test(xml),
  );
  return struck
    ? [
        'Some text is struck through in a way that cannot be read, and was imported as if it held. Delete it from the document, and import again.',
      ]
    : [];
}
