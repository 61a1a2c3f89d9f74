import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** More code pages would only be more ways to misread a short Western text. */
const CODE_PAGES = ['cp1252', 'cp1250', 'cp1251', 'cp1253', 'koi8-r', 'cp932', 'gb18030', 'cp949'];

/** The text of a file, with `\n` line ends. Undefined when the bytes are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...CODE_PAGES],
    noMatchEncoding: 'cp1252',
    maxBytes: bytes.length + 1,
  });
  // The detector gives Python's names, and the decoder takes the web's.
  const label = (encoding ?? 'utf-8')
    .replace(/-(?=[lb]e$)/i, '')
    .replace(/^cp932$/i, 'sjis')
    .replace(/^cp949$/i, 'euc-kr');
  const text = legacyHookDecode(bytes, label);
  return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
}
