/** Tells apart three kinds of hidden text: panels that a click opens, spoilers, and text that nobody is shown. */
import type { Element, Parents, Root } from 'hast';
import type { Declarations, Sheet } from './css.ts';
import { BLOCKS, classesOf, descendants, elementsIn, HEADINGS, is, omit, textIn } from './elements.ts';

const SPOILER = /(?:^|[-_])spoiler(?:[-_]?(?:text|body|content|inline))?$/i;
const PANEL = /accordion|collaps|panel|answer|toggle|faq|\btab(?:\b|_)|^dd\b/i;

function isInvisible(css: Declarations): boolean {
  const zero = (name: string): boolean => Number.parseFloat(css[name] ?? '') === 0;
  const offPage = Number.parseFloat(css.left ?? css['text-indent'] ?? '') < -999;
  const undrawn = css.display === 'none' || css.visibility === 'hidden';
  return undrawn || offPage || zero('opacity') || zero('font-size');
}

function isToggle(node: Element): boolean {
  const { ariaExpanded, onClick, dataToggle, href } = node.properties;
  const scripted = (ariaExpanded ?? onClick ?? dataToggle) !== undefined;
  return scripted || is(node, ['button', 'label']) || href === '#' || String(href).startsWith('javascript:');
}

export function markHidden(page: Root, sheet: Sheet): void {
  const length = textIn(page).length;
  const controlled = new Set(
    descendants(page).flatMap(({ properties: { ariaControls, dataTarget, href } }) =>
      [ariaControls ?? dataTarget ?? href ?? []].flat().map((id) => String(id).replace('#', '')),
    ),
  );
  const inspect = (parent: Parents): void =>
    elementsIn(parent).forEach((node, index, siblings) => {
      const { tagName, properties } = node;
      const classes = classesOf(node);
      const [before, after] = [siblings[index - 1], siblings[index + 1]];
      const opens = (): boolean =>
        controlled.has(String(properties.id)) ||
        PANEL.test([tagName, ...classes, properties.id, properties.role].join(' ')) ||
        (is(node, BLOCKS) && before !== undefined && [before, ...descendants(before)].some(isToggle));
      if (tagName !== 'details' && classes.some((name) => SPOILER.test(name))) properties.dataSpoiler = true;
      else if (isInvisible(sheet(node))) {
        const wholeSection = is(before, HEADINGS) && (!after || is(after, HEADINGS));
        // A page that a script reveals is hidden as a whole.
        const wholePage = descendants(node, BLOCKS).length > 1 && textIn(node).length > length / 2;
        if (!opens() && !wholeSection && !wholePage) omit(node, 'hidden text');
      } else if (classes.includes('hidden') && !opens()) properties.dataSpoiler = true;
      inspect(node);
    });
  inspect(page);
}
