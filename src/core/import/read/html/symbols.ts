/** Icons, raised and lowered text, and formulas, as text. */
import type { Element, ElementContent } from 'hast';
import { words } from '../../prose.ts';
import { BLOCKS, classesOf, descendants, elementsIn, is, textIn } from './elements.ts';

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
    if (small && inText) return label || /([^/.]{1,40})\.\w{3,4}$/.exec(String(src))?.[1];
    return small || (inText && words(label).length === 1) ? label : undefined;
  }
  if (node.tagName === 'svg') return label || descendants(node, ['title']).map(textIn)[0];
  // An icon font draws a private-use character.
  const blank = elementsIn(node).length === 0 && /^\p{Co}?$/u.test(textIn(node));
  if (!blank || node.tagName === 'a' || is(node, BLOCKS)) return undefined;
  const named = classes.map((name) => ICON_CLASS.exec(name)?.slice(1).join(''));
  const names = classes.includes('icon') && !named.some(Boolean) ? classes : named;
  const name = names.find((each) => each && each !== 'icon' && !DECORATION.test(each));
  return label || (ariaHidden === 'true' && !inText ? undefined : name);
}

const PLAIN = '0123456789+-−=()';
const SCRIPTS: Partial<Record<string, string>> = { super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' };
/** Endings of ordinals, and marks such as ® or *, which are clear on the line. */
const CLEAR_UNRAISED = /^(?:st|nd|rd|th|[eè]r?e?|[eè]me|o|a|tm)$|^[^\p{L}\d(+−-]/iu;
/** Anything longer is a remark in small type. */
const LONGEST_SCRIPT = 6;

/** Raised or lowered text, in a form that cannot be read as part of the number before it. */
export function scripted(text: string, script = '', longest = LONGEST_SCRIPT): string {
  const signs = SCRIPTS[script];
  if (!signs || text.length > longest) return text;
  const places = [...text].map((sign) => PLAIN.indexOf(sign));
  if (!places.includes(-1)) return places.map((place) => signs[place]).join('');
  return CLEAR_UNRAISED.test(text) ? text : (script === 'sub' ? '_' : '^') + text;
}

const grouped = (text = ''): string => (/^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`);

/** One part of a formula on one line, from its name in MathML and the text of its own parts. */
export function formula(name: string, parts: string[]): string {
  const [base = '', second, third] = parts;
  const script = (place: string, text?: string): string => scripted(grouped(text), place, Infinity);
  if (name === 'mfrac') return `${grouped(base)}/${grouped(second)}`;
  if (name === 'msup') return base + script('super', second);
  if (name === 'msub' || name === 'msubsup') return base + script('sub', second) + script('super', third);
  if (name === 'msqrt') return `√${grouped(parts.join(''))}`;
  if (name === 'mroot') return `${script('super', second)}√${grouped(base)}`;
  if (name === 'mtr' || name === 'mtable') return parts.join(name === 'mtr' ? ', ' : '; ');
  // One and a half is not eleven halves.
  return parts.reduce((text, part) => text + (/^\d\d$/.test(text.slice(-1) + part[0]) ? ' ' : '') + part, '');
}

export function mathText(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value.trim() : '';
  return node.tagName.startsWith('annotation')
    ? ''
    : formula(node.tagName, node.children.map(mathText).filter(Boolean));
}
