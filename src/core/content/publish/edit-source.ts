import { isMap, isScalar, parseDocument } from 'yaml';
import { decodeText } from '../../decode.ts';
import { splitFrontmatter } from '../frontmatter.ts';

/** A file's text with its own line ends and byte order mark, so that the form can hand it back unchanged. */
export function exactText(bytes: Buffer): string {
  const text = bytes.toString('utf8');
  return !bytes.includes(0) && Buffer.from(text).equals(bytes) ? text : (decodeText(bytes) ?? '');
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
