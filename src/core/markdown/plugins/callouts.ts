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
  const [name, attributes] = [node.name ?? '', attributesOf(node)];
  const content = element('div', {}, ...node.children);
  if (name === 'Spoiler') {
    const summary = [words.showSpoiler, attributes.title].filter(Boolean).join(': ');
    return element('details', { className: ['spoiler'] }, element('summary', {}, summary), content);
  }
  const heading = HEADINGS[name]?.(words, attributes);
  if (!heading) return element(name, {}, ...node.children);
  const [label, detail] = heading;
  const head = element(
    'p',
    { className: ['callout-head'] },
    element('span', { className: ['label'] }, label),
    ...(detail ? [' ', element('span', {}, detail)] : []),
  );
  const properties = { ...node.data?.hProperties, className: ['callout', name.toLowerCase()] };
  return element('div', properties, head, content);
}
