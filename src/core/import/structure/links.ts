/** Takes out what must not be published as it stands: dead links, local images and e-mail addresses. */
import type { PhrasingContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { lineOf } from '../../../model/mdx/elements.ts';
import { textOf } from '../tree.ts';
import type { Block, LeftOut } from '../types.ts';

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,5}\.[a-z]{2,20}\b/gi;

function isWebAddress(url: string): boolean {
  return /^https?:\/\/[^\s\\]+$/i.test(url) && URL.canParse(url);
}

/** Says whether the block's text has changed. */
export function settleLinks(block: Block, leftOut: LeftOut[]): boolean {
  const before = textOf(block);
  const decorative = block.type === 'heading' || !before;
  const report = (reason: string, text: string): number =>
    leftOut.push({ line: lineOf(block), reason, text });
  visit(block, (node, index = 0, parent) => {
    let replacement: PhrasingContent[];
    if ('value' in node && node.value.includes('@'))
      node.value = node.value.replace(
        EMAIL,
        (address) => (report('an e-mail address', address.replace(/.*@/, '…@')), '[e-mail]'),
      );
    if (node.type === 'link' && !isWebAddress(node.url)) {
      replacement = node.children;
      if (node.url.startsWith('mailto:') && !textOf(node).includes('@'))
        report('an e-mail address', node.url.replace(/.*@/, '…@'));
      else if (/^(?!#|mailto:)./.test(node.url) && !node.url.endsWith(textOf(node)))
        report('the address of a link that would lead nowhere', node.url);
    } else if (node.type !== 'image') return undefined;
    else if (isWebAddress(node.url) && parent?.type !== 'link' && !decorative)
      replacement = [
        { type: 'link', url: node.url, children: [{ type: 'text', value: `[${node.alt || 'image'}]` }] },
      ];
    else {
      report('an image, which is not copied', `${node.alt ?? ''} (${node.url.slice(0, 200)})`.trim());
      replacement = decorative ? [] : [{ type: 'text', value: `[${node.alt || 'image'}]` }];
    }
    parent?.children.splice(index, 1, ...replacement);
    return index;
  });
  return !before || textOf(block) !== before;
}
