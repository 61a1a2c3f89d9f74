import { lineOf } from '../../../model/mdx/elements.ts';
import { hasHidden, visibleText } from '../hidden.ts';
import { GLOSSARY_HEADING, PART_LABEL } from '../markers.ts';
import { OPENERS, isQuestion, isTitleCase, words } from '../prose.ts';
import { contains, leadOf, rawText, squash, textOf } from '../tree.ts';
import type { Block, Definition } from '../types.ts';
import { questionAt } from './questions.ts';
import type { Section } from './sections.ts';

export interface Lead {
  name: string;
  /** Where the text after the name and its colon or dash begins. */
  end: number;
  bold: boolean;
}

/** The name with which a paragraph opens, as in "Cover: …" or "**Cover** - …". */
export function leadingName(block: Block): Lead | undefined {
  if (block.type !== 'paragraph') return undefined;
  const text = rawText(block);
  const bold = leadOf(block);
  const lead = bold ?? /^\p{Lu}[^:.!?,\n]{1,50}?(?=:\s| [-–—] )/u.exec(text)?.[0];
  if (!lead) return undefined;
  const gap = /^\s*(?:[-–—:]\s*)?/.exec(text.slice(lead.length))?.[0] ?? '';
  const name = squash(lead).replace(/ ?[-–—:.]$/, '');
  const end = lead.length + gap.length;
  // "**Lock 4** The gate…" has no dash, but a new sentence follows a name.
  const runsIn =
    bold !== undefined &&
    isTitleCase(name) &&
    OPENERS.has(/^\p{Lu}\p{Ll}*/u.exec(text.slice(end, end + 20))?.[0].toLowerCase() ?? '');
  const hides = bold !== undefined && hasHidden(block) && visibleText([block]) === squash(lead);
  const setOff = runsIn || hides || /[-–—:.]\s*$|\n/.test(lead.slice(-2) + gap);
  const [first = '', ...others] = words(name);
  const clause = !bold && (others.length > 4 || OPENERS.has(first.toLowerCase()));
  if (!first || !setOff || clause || end >= text.length || others.length > 14) return undefined;
  return PART_LABEL.test(name) || /^\w+: /.test(name) ? undefined : { name, end, bold: bold !== undefined };
}

function define(name: string, definition: string, line: number): Definition {
  const [, term = name, alias] = /^(.+) \((\p{Lu}[^\s()]*\p{Lu})\)$/u.exec(name) ?? [];
  return { line, term, aliases: alias ? [alias] : [], definition };
}

export function definitionIn(block: Block): Definition | undefined {
  const lead = leadingName(block);
  // The glossary is plain text, where struck-out words would read as current.
  if (!lead || words(lead.name).length > 6 || questionAt(block) || contains(block, 'delete'))
    return undefined;
  return define(lead.name, squash(rawText(block).slice(lead.end)), lineOf(block));
}

function definitionsIn(block: Block): (Definition | undefined)[] {
  if (block.type === 'list') {
    return block.children.map(({ children: [only, ...more] }) =>
      only && more.length === 0 ? definitionIn(only) : undefined,
    );
  }
  if (block.type !== 'table') return [definitionIn(block)];
  const [header, ...rows] = block.children;
  if (!header || !/^(?:term|word|keyword) (?:definition|meaning)$/i.test(textOf(header))) return [undefined];
  return rows.map((row) => {
    const [term, meaning] = row.children.map((cell) => textOf(cell));
    return term && meaning ? define(term, meaning, lineOf(row)) : undefined;
  });
}

/** Moves the definitions of a glossary section to `found`, and gives back its other blocks. */
export function takeDefinitions({ path, blocks }: Section, found: Definition[]): Block[] {
  const [own, above] = path.toReversed();
  // The glossary cannot hide anything.
  if (path.some(({ hidden }) => hidden)) return blocks;
  if (own && above && GLOSSARY_HEADING.test(above.text) && blocks.length > 0) {
    if (
      blocks.every(
        (block) =>
          block.type === 'paragraph' &&
          !hasHidden(block) &&
          !isQuestion(textOf(block)) &&
          !leadingName(block),
      )
    ) {
      found.push(define(own.text, textOf(blocks), own.line));
      return [];
    }
  }
  if (!path.some((heading) => GLOSSARY_HEADING.test(heading.text))) return blocks;
  return blocks.filter((block) => {
    const definitions = hasHidden(block) ? [] : definitionsIn(block);
    if (definitions.length === 0 || !definitions.every((definition) => definition !== undefined)) return true;
    for (const definition of definitions) found.push(definition);
    return false;
  });
}
