/** Runs of styled text → one paragraph or heading as a reader sees it, whatever tags made it. */
import type { Heading, Image, Link, Paragraph, PhrasingContent, Strong } from 'mdast';
import { atLine } from '../../tree.ts';
import type { Look } from '../../types.ts';
import { BODY_SIZE, type Style } from './css.ts';
import { scripted } from './symbols.ts';

/** A line break that the author made, and one that only wraps a line of Markdown. */
export const [BREAK, WRAP] = ['\r', '\n'];

export interface Run {
  text: string;
  style: Style;
  image?: Image;
  /** A bracket or quotation mark, which has no space inside it. */
  opens?: boolean;
  closes?: boolean;
}

/** Node types, and the address of a link. */
function marksOf({ href, struck, bold, italic, underline }: Style): string[] {
  const emphasis = italic || (underline && href === undefined);
  return [href, struck && 'delete', bold && 'strong', emphasis && 'emphasis'].filter(Boolean) as string[];
}

function append(nodes: PhrasingContent[], value: string, spoiler = false, code = false): void {
  const [last, type] = [nodes.at(-1), code ? 'inlineCode' : 'text'] as const;
  if (value === BREAK) nodes.push({ type: 'break' });
  else if (last?.type === type && Boolean(last.data?.spoiler) === spoiler) last.value += value;
  else if (value) nodes.push({ type, value, ...(spoiler && { data: { spoiler } }) });
}

/** Neighbouring runs share their marks, and no mark begins or ends with a space, which Markdown cannot spell. */
function phrasing(runs: Run[]): PhrasingContent[] {
  const root: PhrasingContent[] = [];
  const open: { mark: string; children: PhrasingContent[] }[] = [];
  const inner = (): PhrasingContent[] => open.at(-1)?.children ?? root;
  let [gap, last]: [string, Run?] = [''];
  for (const run of runs) {
    const { text, style, image } = run;
    const marks = marksOf(style);
    const ended = open.findIndex(({ mark }) => !marks.includes(mark));
    if (ended >= 0) open.length = ended;
    if (text === BREAK || text === WRAP) gap = gap === BREAK ? gap : text;
    else if (text.trimStart() !== text) gap ||= ' ';
    const core = text.trim();
    if (!core && !image) continue;
    if (last && !last.opens && !run.closes) append(inner(), gap, last.style.spoiler && style.spoiler);
    for (const mark of marks.filter((wanted) => !open.some((each) => each.mark === wanted))) {
      const node = { ...(mark === style.href ? { type: 'link', url: mark } : { type: mark }), children: [] };
      inner().push(node as Link | Strong);
      open.push({ mark, children: node.children });
    }
    if (image) inner().push(image);
    else append(inner(), scripted(core.replaceAll('\t', ' '), style.script), style.spoiler, style.code);
    [gap, last] = [text.endsWith(core) ? '' : ' ', run];
  }
  return root;
}

/** The value that most of the text has. */
function prevailing<Key extends 'size' | 'colour'>(runs: Run[], key: Key): Style[Key] {
  const lengths = new Map<Style[Key], number>();
  for (const { text, style } of runs) lengths.set(style[key], (lengths.get(style[key]) ?? 0) + text.length);
  return [...lengths].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

function lookOf(runs: Run[], { indent, centred, name }: Style): Look {
  const [size, colour] = [prevailing(runs, 'size'), prevailing(runs, 'colour')];
  const text = runs.map((run) => run.text).join('');
  const tab = text.trim().split(BREAK, 1)[0]?.indexOf('\t') ?? -1;
  return {
    ...(size && { size: Math.round(size * 2) / 2 }),
    ...(indent > 0 && { indent: Math.round((indent / (size ?? BODY_SIZE)) * 10) / 10 }),
    ...(centred && { centred }),
    ...(tab > 0 && { tab }),
    ...(name && { style: name }),
    ...(colour && !/^(?:#0+|#?auto|black|windowtext|rgb\([0, ]+\))$/.test(colour) && { colour }),
  };
}

export function paragraphOf(runs: Run[]): Paragraph | Heading | undefined {
  const style = runs.find(({ text, image }) => image ?? text.trim())?.style;
  if (!style) return undefined;
  const look = lookOf(runs, style);
  const content = { children: phrasing(runs), ...(Object.keys(look).length > 0 && { data: { look } }) };
  const depth = style.heading as Heading['depth'] | undefined;
  const block: Paragraph | Heading = depth
    ? { type: 'heading', depth, ...content }
    : { type: 'paragraph', ...content };
  return atLine(block, style.line);
}
