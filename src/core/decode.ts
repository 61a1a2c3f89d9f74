import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { plainLines } from './line-ends.ts';

const DETECTION = {
  // More would only be more ways to misread a short text.
  includeEncodings:
    'ascii utf-8 utf-16-le utf-16-be cp1252 cp1250 cp1251 cp1253 koi8-r shift_jis_2004 gb18030 euc_kr'.split(
      ' ',
    ),
  noMatchEncoding: 'cp1252',
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** The text of a file, with its own line ends and any UTF-8 byte order mark. Undefined if it is binary. */
export function decodeExact(bytes: Uint8Array): string | undefined {
  // The web's labels for UTF-16 have one hyphen fewer than the detector's.
  const text = legacyHookDecode(bytes, chardet.detect(bytes, DETECTION).encoding?.replace('16-', '16'));
  if (text.includes('\0')) return undefined;
  return getBOMEncoding(bytes) === 'utf-8' ? `\uFEFF${text}` : text;
}

/** The text of a file, with `\n` line ends. Undefined if it is binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeExact(bytes);
  return text && plainLines(text);
}
