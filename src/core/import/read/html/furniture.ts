/** Takes out of a web page what belongs to its site and not to its text. */
import type { Element, Parents, Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { isQuestion } from '../../prose.ts';
import type { LeftOut } from '../../types.ts';
import { holds, labelsOf, lineIn, textIn } from './elements.ts';

const NEVER_SHOWN = /^(?:head|title|script|style|template|svg)$/;
const CONTROLS = /^(?:nav|select|input|textarea|dialog|noscript|iframe|object|video|audio|canvas)$/;
const FURNITURE =
  /^(?:(?:site|page|main|top|global|primary)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer|masthead|banner|contentinfo|search|breadcrumbs?|toc|table-of-contents|pagination|cookies?(?:[-_](?:banner|notice|consent|bar))?|share|social(?:-\w+)?|advert(?:isement)?s?|ads?|skip-link|sr-only|visually-hidden|screen-reader-text|mw-editsection|navbox|catlinks|printfooter|headerlink|material-icons)$/i;
const GAME_WORD = /^(?:search|share|navigation|banner)$/i;
const HEADING = /^h[1-6]$/;

function mostlyLinks(node: Element): boolean {
  let [links, linked] = [0, 0];
  visit(node, 'element', (inner) => {
    if (inner.tagName !== 'a' || !inner.properties.href) return;
    links += 1;
    linked += textIn(inner).length + 1;
  });
  return links > 1 && linked > textIn(node).length * 0.8;
}

function isFurniture(node: Element, parent: Parents, inText: boolean): boolean {
  const { tagName } = node;
  if (CONTROLS.test(tagName)) return true;
  // A section's id is made from its heading, and a game may well have a rule called "Search".
  const labels = labelsOf(node).filter((label) => tagName === 'div' || label !== node.properties.id);
  if (
    !GAME_WORD.test(String(node.properties.id)) &&
    !HEADING.test(tagName) &&
    labels.some((label) => FURNITURE.test(label))
  )
    return true;
  if (tagName === 'header' && !holds(node, /^nav$/) && isQuestion(textIn(node))) return false;
  if (tagName === 'footer') return !inText;
  if (tagName === 'header') return !inText && (holds(node, /^nav$/) || !holds(node, HEADING));
  if (tagName === 'aside') return !inText || mostlyLinks(node);
  if (tagName === 'button')
    return /^(?:[^\p{L}]*|menu|print|share|close|submit|(?:expand|collapse) all)$/iu.test(textIn(node));
  // Links inside a ruling are its references.
  const inner = parent.type === 'element' && /^(?:li|dd|td|details)$/.test(parent.tagName);
  return tagName === 'ul' && !inText && !inner && mostlyLinks(node);
}

export function removeFurniture(page: Root, leftOut: LeftOut[]): void {
  visit(page, (node) => {
    if (!('children' in node)) return;
    node.children = node.children.filter((child) =>
      child.type === 'element' ? !NEVER_SHOWN.test(child.tagName) : child.type === 'text',
    ) as Element['children'];
  });
  const inText = new Set<Element>();
  visit(page, 'element', (node) => {
    if (!/^(?:main|article|section|blockquote|details|figure)$/.test(node.tagName)) return undefined;
    visit(node, 'element', (inner) => void inText.add(inner));
    return SKIP;
  });
  const length = textIn(page).length;
  visit(page, 'element', (node, index = 0, parent) => {
    if (!parent || !isFurniture(node, parent, inText.has(node))) return undefined;
    const text = textIn(node);
    // Whatever it is called, what holds the main text is not furniture.
    if (node.tagName !== 'nav' && text.length > length / 2 && !mostlyLinks(node)) return undefined;
    if (text) leftOut.push({ line: lineIn(node), reason: 'navigation or page furniture', text });
    parent.children.splice(index, 1);
    return [SKIP, index];
  });
}
