import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { attributesOf, isElement, type MdxElement } from '../elements.ts';
import type { EntryContext } from './context.ts';
import { element, type HtmlElement } from './element.ts';

type Words = EntryContext['words']['site'];
type Heading = [label: string, detail?: string | undefined];

const HEADINGS: Record<string, (words: Words, attributes: Record<string, string>) => Heading> = {
  Rule: (words, { name }) => [words.restated, name],
  Example: (words, { title }) => [words.example, title],
  Inferred: (words) => [words.inferred, words.inferredMeaning],
  Open: (words) => [words.open, words.openMeaning],
  Assumed: (words) => [words.assumed, words.assumedMeaning],
  Note: (words, { title }) => [title ?? words.note],
  Old: (words, { title }) => [title ?? words.old, words.oldMeaning],
};

/** Undefined if the element is not a callout. */
export function calloutHeading(node: MdxElement, words: Words): Heading | undefined {
  return HEADINGS[node.name ?? '']?.(words, attributesOf(node));
}

/** Turns callouts, spoilers and inline tags into HTML, so that only `<Widget>` is left as a component. */
export function drawCallouts(tree: Root, { words }: EntryContext): void {
  visit(tree, (node, index, parent) => {
    if (!isElement(node) || node.name === 'Widget' || !parent || index === undefined) return undefined;
    parent.children[index] = draw(node, words.site);
    // Visit the replacement, since callouts may nest.
    return index;
  });
}

function draw(node: MdxElement, words: Words): HtmlElement {
  const name = node.name ?? '';
  if (name === 'Spoiler') {
    const summary = [words.showSpoiler, attributesOf(node).title].filter(Boolean).join(': ');
    // The text is beside the <details>, since a browser opens one by itself for a link or a find that lands inside.
    return element(
      'div',
      { className: ['spoiler'] },
      element('details', {}, element('summary', {}, summary)),
      element('div', { hidden: true, dataNosnippet: '' }, ...node.children),
    );
  }
  const heading = calloutHeading(node, words);
  if (!heading) return element(name, {}, ...node.children);
  const [label, detail] = heading;
  const head = element(
    'p',
    { className: ['callout-head'] },
    element('span', { className: ['label'] }, label),
    ...(detail ? [' ', element('span', {}, detail)] : []),
  );
  const properties = { ...node.data?.hProperties, className: ['callout', name.toLowerCase()] };
  return element('div', properties, head, element('div', {}, ...node.children));
}
