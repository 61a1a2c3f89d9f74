/** Marks what belongs to a web page's site and not to its text. */
import type { Element, Parents, Root } from 'hast';
import { isQuestion } from '../../prose.ts';
import { classesOf, descendants, elementsIn, HEADINGS, is, omit, textIn } from './elements.ts';

const SITE_PART =
  /^(?:(?:site|page|main|top|global|primary|mw|vector)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer|masthead|banner|contentinfo|search|breadcrumbs?|toc|table-of-contents|pagination|cookies?(?:[-_](?:banner|notice|consent|bar))?|share|social(?:-\w+)?|advert(?:isement)?s?|ads?|skip-link|sr-only|visually-hidden|screen-reader-text|editsection|jump-link|indicators|siteSub|contentSub|navbox|catlinks|printfooter|headerlink|header-anchor|hash-link|material-icons)$/i;
/** A game may well have a rule of this name, and a section's id is made from its heading. */
const GAME_WORDS = ['search', 'share', 'navigation', 'banner'];
const MAIN_TEXT = ['main', 'article', 'section', 'blockquote', 'details', 'figure', 'li', 'dd', 'td'];
const CONTROL = /^(?:\P{L}*|menu|print|share|close|submit|(?:expand|collapse) all)$/iu;

function mostlyLinks(node: Element): boolean {
  const links = descendants(node, ['a']).filter(({ properties }) => properties.href);
  return links.length > 1 && links.map(textIn).join(' ').length > textIn(node).length * 0.8;
}

function isBoilerplate(node: Element, inText: boolean): boolean {
  const { tagName, properties } = node;
  const id = tagName === 'div' ? properties.id : undefined;
  const named = [...classesOf(node), id, properties.role].some((label) => SITE_PART.test(String(label)));
  const isRule = is(node, HEADINGS) || GAME_WORDS.includes(String(properties.id).toLowerCase());
  if (is(node, ['nav', 'dialog', 'noscript']) || (named && !isRule)) return true;
  if (tagName === 'button') return CONTROL.test(textIn(node));
  if (tagName === 'aside') return !inText || mostlyLinks(node);
  if (inText) return false;
  if (tagName !== 'header') return tagName === 'footer' || (tagName === 'ul' && mostlyLinks(node));
  const isTitle = descendants(node, HEADINGS).length > 0 || isQuestion(textIn(node));
  return !isTitle || descendants(node, ['nav']).length > 0;
}

export function markBoilerplate(page: Root): void {
  const length = textIn(page).length;
  const inspect = (parent: Parents, inText: boolean): void => {
    for (const node of elementsIn(parent)) {
      // Whatever it is called, what holds the main text stays.
      const isMain = (): boolean =>
        node.tagName !== 'nav' && textIn(node).length > length / 2 && !mostlyLinks(node);
      if (isBoilerplate(node, inText) && !isMain()) omit(node, 'navigation or other parts of the site');
      else inspect(node, inText || is(node, MAIN_TEXT));
    }
  };
  inspect(page, false);
}
