/** Unpacks zips (Word and Excel files) and gzip, with limits: a small file can unpack to a huge one. */
import { Gunzip, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { InputError } from '../../problem.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { damaged, encrypted, overLimit } from './refusals.ts';

const MAX_UNPACKED_BYTES = 200_000_000;
const MAX_PARTS = 10_000;
/** Packed bytes are fed in pieces this small, so that a limit is noticed before much is unpacked. */
const PIECE = 16_384;

export type Parts = ReadonlyMap<string, Uint8Array>;

type Collector = { add(chunk: Uint8Array): void; bytes(): Uint8Array };

/** Gathers unpacked bytes, and throws the refusal as soon as they pass the limit. */
function collector(limit: number, refusal: () => InputError): Collector {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const add = (chunk: Uint8Array): void => {
    if ((size += chunk.length) > limit) throw refusal();
    chunks.push(chunk);
  };
  const bytes = (): Uint8Array => {
    const whole = new Uint8Array(size);
    chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
    return whole;
  };
  return { add, bytes };
}

function feed(file: string, stream: Gunzip | Unzip, bytes: Uint8Array, checkFirst?: () => unknown): void {
  try {
    checkFirst?.();
    for (let at = 0; at < bytes.length; at += PIECE)
      stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  } catch (fault) {
    throw fault instanceof InputError ? fault : damaged(file);
  }
}

export function gunzip(file: string, bytes: Uint8Array): Uint8Array {
  const content = collector(MAX_FILE_BYTES, () => overLimit(file, `${MAX_FILE_BYTES / 1e6} MB unpacked`));
  feed(file, new Gunzip(content.add), bytes);
  return content.bytes();
}

/** Checks the declared sizes first, and then that no part is larger than it declares. */
export function unzip(file: string, bytes: Uint8Array): Parts {
  const hasPassword = ((bytes[6] ?? 0) & 1) === 1;
  if (hasPassword) throw encrypted(file);
  const parts = new Map<string, Collector>();
  const refusal = (): InputError => damaged(file);
  let total = 0;
  const declare = ({ name, originalSize }: { name: string; originalSize: number }): false => {
    total += originalSize;
    if (total > MAX_UNPACKED_BYTES) throw overLimit(file, `${MAX_UNPACKED_BYTES / 1e6} MB unpacked`);
    if (parts.size >= MAX_PARTS) throw overLimit(file, `${MAX_PARTS.toLocaleString('en')} packed parts`);
    parts.set(name, collector(originalSize, refusal));
    return false;
  };
  const stream = new Unzip((part) => {
    part.ondata = (fault, chunk) => {
      if (fault) throw fault;
      parts.get(part.name)?.add(chunk);
    };
    if (parts.has(part.name)) part.start();
  });
  stream.register(UnzipInflate);
  feed(file, stream, bytes, () => unzipSync(bytes, { filter: declare }));
  return new Map([...parts].map(([name, content]) => [name, content.bytes()]));
}
