import type { Element, ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Root } from 'mdast';
import { toHast, type Handler } from 'mdast-util-to-hast';
import { visit } from 'unist-util-visit';
import { attributesOf, type MdxElement } from '../../core/markdown/elements.ts';
import { imageTarget, linkTarget } from '../../core/markdown/targets.ts';
import { routes } from '../../core/routes.ts';
import { wikiParts, type WikiLink } from '../../core/markdown/wiki-links.ts';
import { edit, site as words } from '#words';
import { href } from '../href.ts';
import { dressTables } from '../../core/markdown/plugins/tables.ts';
import { spellOutTasks } from '../../core/markdown/plugins/task-lists.ts';

type Heading = [label: string, detail?: string | undefined];

const HEADINGS: Record<string, (attributes: Record<string, string>) => Heading> = {
  Rule: ({ name }) => [words.restated, name],
  Example: ({ title }) => [words.example, title],
  Inferred: () => [words.inferred, words.inferredMeaning],
  Open: () => [words.open, words.openMeaning],
  Assumed: () => [words.assumed, words.assumedMeaning],
  Note: ({ title }) => [title ?? words.note],
  Old: ({ title }) => [title ?? words.old, words.oldMeaning],
};

function element(tagName: string, className: string, ...children: (ElementContent | string)[]): Element {
  return {
    type: 'element',
    tagName,
    properties: className ? { className: className.split(' ') } : {},
    children: children.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
  };
}

const component: Handler = (state, node: MdxElement) => {
  const [name, attributes, children] = [node.name ?? '', attributesOf(node), state.all(node)];
  // The only "div" is the one that lets a table scroll.
  if (name === 'div') return { ...element(name, '', ...children), properties: attributes };
  if (/^[a-z]/.test(name)) return element(name, '', ...children);
  if (name === 'Spoiler') {
    const summary = element('summary', '', [words.showSpoiler, attributes.title].filter(Boolean).join(': '));
    return element('details', 'spoiler', summary, element('div', '', ...children));
  }
  const heading = HEADINGS[name]?.(attributes);
  const [label, detail = ''] = heading ?? [edit.calculator, attributes.title ?? attributes.use];
  return element(
    'div',
    `callout ${heading ? name.toLowerCase() : 'note'}`,
    element('p', 'callout-head', element('span', 'label', label), ' ', element('span', '', detail)),
    element('div', '', ...children, ...(heading ? [] : [element('p', '', edit.calculatorLater)])),
  );
};

const wikiLink: Handler = (_, { value }: WikiLink) => {
  const { target, words } = wikiParts(value);
  return element('u', '', words ?? target);
};

/** Draws a tree that has passed the guard. */
export function previewHtml(guarded: Root, id: string): string {
  const tree = structuredClone(guarded);
  visit(tree, (node) => {
    if (node.type === 'link' || node.type === 'definition') {
      const target = linkTarget(node.url, id);
      if (target.kind === 'page') node.url = href(target.route) + target.query + target.hash;
    } else if (node.type === 'image') {
      const target = imageTarget(node.url, id);
      if (target.kind === 'file') node.url = href(routes.media(target.path));
    } else if (node.type === 'paragraph') {
      // As in MDX, components alone on a line are blocks.
      const isBlock = node.children.some((child) => 'name' in child && /^[A-Z]/.test(child.name ?? ''));
      if (isBlock) node.data = { hName: 'div' };
    }
  });
  dressTables(tree);
  spellOutTasks(tree);
  const handlers = { mdxJsxFlowElement: component, mdxJsxTextElement: component, wikiLink };
  return toHtml(toHast(tree, { handlers }));
}
