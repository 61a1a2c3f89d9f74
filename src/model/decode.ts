import { analyse } from 'chardet';

/**
 * The text of a file as people save it (UTF-8, UTF-16 with a BOM, or a legacy code page, with any
 * line ends), with `\n` line ends. Undefined when the bytes are not text.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
}

/** A detector alone will not do: it misreads UTF-8 that has few accents. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(likeliestEncoding(bytes)).decode(bytes);
  }
}

/** Detection is shaky on short Western text, so Windows-1252 wins unless another is clearly likelier. */
function likeliestEncoding(bytes: Uint8Array): string {
  const guesses = analyse(bytes.subarray(0, 65_536)).filter(({ name }) => !/UTF-8|UTF-32|2022/.test(name));
  const western = guesses.find(({ name }) => /^(windows-1252|ISO-8859-1)$/.test(name))?.confidence ?? 0;
  const [best] = guesses;
  return best && best.confidence > western + 10 ? best.name : 'windows-1252';
}
