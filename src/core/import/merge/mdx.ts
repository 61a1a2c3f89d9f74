/** A tree → MDX in which the document's text can only be text. */
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { Document, isSeq } from 'yaml';
import { readBody } from '../../../model/mdx/body.ts';
import { paragraph, rawText, squash } from '../tree.ts';
import type { Block } from '../types.ts';

const serialiser = unified()
  .use(remarkStringify, {
    bullet: '-',
    // remark-mdx leaves a line that starts with "import" or "export" to be read back as code.
    unsafe: [
      { atBreak: true, character: 'i', after: 'mport\\b' },
      { atBreak: true, character: 'e', after: 'xport\\b' },
    ],
  })
  .use(remarkGfm)
  .use(remarkMdx)
  .freeze();

/** Paragraphs with none of this need not be parsed again, which is the dearest step of an import. */
const MAY_BE_SYNTAX = /[<>{}[\]#=@`~|]|:\/\/|www\\?\.|^\W*(?:import|export)|^[ \t-]|[*_]{4}/im;

function passesCheck(body: string): boolean {
  const { faults, links, images } = readBody(body, 'game/ruling');
  return faults.length + links.length + images.length === 0;
}

/** `plain` says that the formatting had to go for the body to pass the guard. */
export function toMdx(blocks: Block[]): { body: string; plain: boolean } {
  const body = serialiser.stringify({ type: 'root', children: blocks });
  const bare = blocks.every(({ type }) => type === 'paragraph') && !MAY_BE_SYNTAX.test(body);
  if (bare || passesCheck(body)) return { body, plain: false };
  const lines = blocks
    .flatMap((block) => rawText(block).split('\n'))
    .map(squash)
    .filter(Boolean);
  const plain = serialiser.stringify({ type: 'root', children: lines.map(paragraph) });
  if (passesCheck(plain)) return { body: plain, plain: true };
  return {
    body: serialiser.stringify({ type: 'root', children: [{ type: 'code', value: lines.join('\n') }] }),
    plain: true,
  };
}

export const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false } as const;

export function entryFile(frontmatter: Record<string, unknown>, body: string): string {
  const given = Object.entries(frontmatter).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  const document = new Document(Object.fromEntries(given));
  for (const list of [document.get('keyword'), document.get('phase')]) if (isSeq(list)) list.flow = true;
  return `---\n${document.toString(YAML_STYLE)}---\n\n${body}`;
}
