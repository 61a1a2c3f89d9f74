import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { imageTarget, linkTarget } from '../targets.ts';
import type { EntryContext } from './context.ts';
import { routes, withBase } from '../../routes.ts';

/** Makes links and pictures within the site work under its base path. */
export function resolveLinks(tree: Root, { id, base }: EntryContext): void {
  visit(tree, (node) => {
    if ((node.type === 'link' || node.type === 'definition') && !node.url.startsWith('#')) {
      const target = linkTarget(node.url, id);
      if (target.kind === 'page') node.url = withBase(base, target.route) + target.query + target.hash;
    } else if (node.type === 'image') {
      const target = imageTarget(node.url, id);
      if (target.kind === 'file') node.url = withBase(base, routes.media(target.path));
    }
  });
}
