import { isMap, isScalar, parseDocument } from 'yaml';
import { decodeText } from '../../decode.ts';
import { splitFrontmatter } from '../frontmatter.ts';

/** A file's text with its own line ends and byte order mark, so that the form can hand it back unchanged. */
export function exactText(bytes: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return /[\0\uFFFD]/.test(text) ? (decodeText(bytes) ?? '') : text;
}

/** Review notes are not published. A reminder takes their place, so that an edit leaves the ruling marked. */
export function withoutReviewNotes(source: string, reminder: string): string {
  // Unix line ends, at the same offsets.
  const plain = source.replace(/\r(\n?)/g, (_, feed: string) => (feed ? ' \n' : '\n'));
  const yaml = splitFrontmatter(plain)?.yaml ?? '';
  const { contents } = parseDocument(yaml, { schema: 'failsafe' });
  const pair = isMap(contents) && contents.items.find(({ key }) => isScalar(key) && key.value === 'review');
  if (!pair || !pair.value) return source;
  const start = plain.indexOf(yaml);
  const end = yaml.slice(0, pair.value.range[1]).trimEnd().length;
  return `${source.slice(0, start + pair.key.range[1])}: ${JSON.stringify(reminder)}${source.slice(start + end)}`;
}
