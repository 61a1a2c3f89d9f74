import { visit } from 'unist-util-visit';
import type { WidgetRef } from '../widgets/no-code/spec.ts';
import { bodyWording } from './wording.ts';
import { readNoCodeWidget } from './specs/index.ts';
import { attributesOf, isElement, lineOf } from './elements.ts';
import { guard } from './guard.ts';
import { headingAnchors, isUnquotable, plainText } from './outline.ts';
import { parseMdx, type BodyFault } from './parse.ts';
import { coverFootnotes, spoilerNodes } from './spoilers.ts';
import { imageTarget, linkTarget } from './targets.ts';

/** What the checks and the site need from a body. */
export interface BodyFacts {
  faults: BodyFault[];
  /** Its syntax tree as JSON, without positions. Parsing is the dearest step of a build, so it is done once. */
  tree: string;
  text: string;
  /** The words that `text` leaves out. */
  unquotable: string;
  /** What the revision is taken from. */
  wording: string;
  anchors: string[];
  /** Those of `anchors` whose heading is in a spoiler. */
  spoilerAnchors: string[];
  links: { line: number; url: string; route: string; hash: string; inSpoiler: boolean }[];
  /** `start` and `end` are offsets in the body. */
  wikiLinks: { line: number; written: string; start: number; end: number; inSpoiler: boolean }[];
  images: { line: number; path: string }[];
  widgets: { line: number; widget: WidgetRef; inSpoiler: boolean }[];
}

/** Parses and guards the body of the ruling `id`. */
export function readBody(body: string, id: string): BodyFacts {
  const facts: BodyFacts = {
    faults: [],
    tree: '',
    text: '',
    unquotable: '',
    wording: '',
    anchors: [],
    spoilerAnchors: [],
    links: [],
    wikiLinks: [],
    images: [],
    widgets: [],
  };
  const { tree, fault } = parseMdx(body);
  if (!tree) return { ...facts, faults: [fault] };

  facts.faults = guard(tree, id);
  facts.wording = bodyWording(tree);
  coverFootnotes(tree);
  const covered = spoilerNodes(tree);
  visit(tree, (node) => {
    const line = lineOf(node);
    const [start, end] = [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
    const inSpoiler = covered.has(node);
    if (node.type === 'wikiLink') facts.wikiLinks.push({ line, written: node.value, start, end, inSpoiler });
    if (isUnquotable(node) && 'children' in node)
      facts.unquotable += `${node.children.map(plainText).join(' ')}\n`;
    if (node.type === 'link' || node.type === 'definition') {
      const target = linkTarget(node.url, id);
      if (target.kind === 'page')
        facts.links.push({ line, url: node.url, route: target.route, hash: target.hash, inSpoiler });
    } else if (node.type === 'image') {
      const target = imageTarget(node.url, id);
      if (target.kind === 'file') facts.images.push({ line, path: target.path });
    } else if (isElement(node)) {
      const { spec, faults } = readNoCodeWidget(node);
      const widget = node.name === 'Widget' ? attributesOf(node).use : spec;
      facts.faults.push(...faults);
      if (widget !== undefined) facts.widgets.push({ line, widget, inSpoiler });
    }
  });
  const anchors = headingAnchors(tree);
  return {
    ...facts,
    tree: JSON.stringify(tree, (key, value: unknown) => (key === 'position' ? undefined : value)),
    text: plainText(tree),
    anchors: [...anchors.values()],
    spoilerAnchors: [...anchors].flatMap(([heading, anchor]) => (covered.has(heading) ? anchor : [])),
  };
}
