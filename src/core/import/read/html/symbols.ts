/** Icons and formulas, as text. */
import type { Element, ElementContent } from 'hast';
import { words } from '../../prose.ts';
import { BLOCK, classesOf, descendants, elementsIn, textIn } from './elements.ts';
import { scripted } from './paragraph.ts';

const ICON_CLASS = /(?:^|[-_])(?:icon|symbol|glyph|fa|ms)[-_]+(.+)|^(.+)[-_](?:icon|symbol)$/i;
const DECORATION =
  /^(?:chevron|caret|angle|arrow-down|plus|minus|(?:external-)?link|anchor|solid|fw|lg|sm)\b/;
const LARGEST_ICON = 48;

/** The name of the symbol that an element draws, if it draws one. `inText`: words come just before it. */
export function iconName(node: Element, inText: boolean): string | undefined {
  const { alt, title, ariaLabel, ariaHidden, src, width, height } = node.properties;
  const classes = classesOf(node);
  const label = String(alt || ariaLabel || title || '').trim();
  if (node.tagName === 'img') {
    const small = Number(height ?? width) <= LARGEST_ICON || /icon|symbol|emoji/i.test(`${classes} ${src}`);
    const file = /([^/.]{1,40})\.\w{3,4}$/.exec(String(src))?.[1];
    if (small && inText) return label || file;
    return (small || (inText && words(label).length === 1)) && label ? label : undefined;
  }
  if (node.tagName === 'svg') return label || descendants(node, /^title$/).map(textIn)[0];
  // An icon font draws a private-use character.
  const blank = elementsIn(node).length === 0 && /^\p{Co}?$/u.test(textIn(node));
  if (!blank || node.tagName === 'a' || BLOCK.test(node.tagName)) return undefined;
  const named = classes.map((name) => ICON_CLASS.exec(name)?.slice(1).join(''));
  const [name] = (classes.includes('icon') && !named.some(Boolean) ? classes : named).filter(
    (each) => each && each !== 'icon' && !DECORATION.test(each),
  );
  return label || (ariaHidden === 'true' && !inText ? undefined : name);
}

const grouped = (text = ''): string => (/^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`);

/** MathML, on one line. */
export function formula(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value.trim() : '';
  if (node.tagName.startsWith('annotation')) return '';
  const parts = node.children.map(formula).filter(Boolean);
  const [base = '', second = '', third = ''] = parts;
  const script = (text: string, place: string): string =>
    text.length > 6 ? `${place === 'sub' ? '_' : '^'}(${text})` : scripted(grouped(text), place);
  const forms: Partial<Record<string, () => string>> = {
    mfrac: () => `${grouped(base)}/${grouped(second)}`,
    msup: () => base + script(second, 'super'),
    msub: () => base + script(second, 'sub'),
    msubsup: () => base + script(second, 'sub') + script(third, 'super'),
    msqrt: () => `√${grouped(parts.join(''))}`,
    mroot: () => `${script(second, 'super')}√${grouped(base)}`,
    mtr: () => parts.join(', '),
    mtable: () => parts.join('; '),
  };
  // One and a half is not eleven halves.
  const apart = (text: string, part: string): string =>
    text + (/^\d\d$/.test(text.slice(-1) + part[0]) ? ' ' : '') + part;
  return forms[node.tagName]?.() ?? parts.reduce(apart, '');
}
