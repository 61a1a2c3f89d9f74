/** Word's equations, on one line. */
import { formula } from '../html/symbols.ts';
import { all, attribute, find, nameOf, type Xml } from './xml.ts';

const MATHML = new Map(
  Object.entries({ f: 'mfrac', sSup: 'msup', sSub: 'msub', sSubSup: 'msubsup', m: 'mtable', mr: 'mtr' }),
);

export function equation(node: Xml): string {
  const name = nameOf(node);
  if (name === 't') return node.text;
  const parts = all(node)
    .filter((part) => nameOf(part) !== 'del' && !nameOf(part).endsWith('Pr'))
    .map(equation);
  const sign = (key: string, usual: string): string => attribute(find(node, `${name}Pr`, key)) ?? usual;
  if (name === 'rad') return formula('mroot', parts.toReversed());
  if (name === 'func' || name === 'eqArr') return parts.join(name === 'func' ? ' ' : '; ');
  if (name === 'nary') return `${formula('msubsup', [sign('chr', '∫'), ...parts])} ${parts.at(-1)}`;
  if (name === 'd') return sign('begChr', '(') + parts.join(', ') + sign('endChr', ')');
  return formula(MATHML.get(name) ?? 'mrow', parts);
}
