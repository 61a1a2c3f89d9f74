/** Word's equations → MathML. */
import type { Element } from 'hast';
import { h } from 'hastscript';
import { all, attribute, find, nameOf, search, type Xml } from './xml.ts';

const MATHML: Partial<Record<string, string>> = {
  f: 'mfrac',
  sSup: 'msup',
  sSub: 'msub',
  sSubSup: 'msubsup',
  m: 'mtable',
  eqArr: 'mtable',
  mr: 'mtr',
};

export function mathml(node: Xml): Element {
  const name = nameOf(node);
  const part = (child: string): Element[] => all(node, child).map(mathml);
  const sign = (key: string, usual: string): string => attribute(find(node, `${name}Pr`, key)) ?? usual;
  if (name === 'r')
    return h(
      'mi',
      search(node, 't')
        .map(({ text }) => text)
        .join(''),
    );
  if (name === 'rad') return h('mroot', part('e'), part('deg'));
  if (name === 'func') return h('mrow', part('fName'), '(', part('e'), ')');
  if (name === 'nary') return h('mrow', h('msubsup', sign('chr', '∫'), part('sub'), part('sup')), part('e'));
  if (name === 'd') return h('mrow', sign('begChr', '('), h('mtr', part('e')), sign('endChr', ')'));
  return h(
    MATHML[name] ?? 'mrow',
    all(node)
      .filter((child) => nameOf(child) !== 'del')
      .map(mathml),
  );
}
