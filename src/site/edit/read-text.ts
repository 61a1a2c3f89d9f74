import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { EditableGame } from '../../core/content/publish/edit-format.ts';
import { readNoCodeWidget } from '../../core/markdown/specs/index.ts';
import { attributesOf, isElement, lineOf } from '../../core/markdown/elements.ts';
import { guard } from '../../core/markdown/guard.ts';
import { parseMdx, type BodyFault } from '../../core/markdown/parse.ts';
import { imageTarget, linkTarget } from '../../core/markdown/targets.ts';
import { didYouMean } from '../../core/suggest.ts';
import { edit as words } from '#words';
import { fill } from '../../core/words/phrases.ts';
import type { FormProblem } from './head-problems.ts';

export interface TextReading {
  /** Only a tree that has passed the guard, and so is safe to draw. */
  tree?: Root;
  problems: FormProblem[];
}

/** Guards a body as `check` does, and follows what it names within its game. */
export function readText(
  body: string,
  slug: string,
  game: EditableGame,
  images: readonly string[],
): TextReading {
  const id = `${game.id}/${slug}`;
  const { tree, fault } = parseMdx(body);
  const faults = tree ? guard(tree, id) : [fault];
  if (!tree || faults.length > 0) return { problems: faults.map((each) => asProblem(each)) };

  const problems: FormProblem[] = [];
  const slugs = new Set([slug, ...game.retired, ...game.rulings.map((ruling) => ruling.slug)]);
  visit(tree, (node) => {
    const line = lineOf(node);
    if (isElement(node)) {
      problems.push(...readNoCodeWidget(node).faults.map((each) => asProblem(each)));
      const { use } = attributesOf(node);
      if (use !== undefined && !game.widgets.known.includes(use)) {
        const hint = didYouMean(use, game.widgets.known);
        problems.push(asProblem({ line, cause: fill(words.unknownWidget, { id: use }), hint }));
      }
    } else if (node.type === 'link' || node.type === 'definition') {
      const target = linkTarget(node.url, id);
      const [, first, second] = target.kind === 'page' ? target.route.split('/') : [];
      if (first === game.id && second && !slugs.has(second)) {
        const hint = didYouMean(second, slugs, '');
        problems.push(asProblem({ line, cause: fill(words.deadLink, { url: node.url }), hint }));
      }
    } else if (node.type === 'image') {
      const target = imageTarget(node.url, id);
      if (target.kind === 'file' && !images.includes(target.path))
        problems.push(asProblem({ line, cause: fill(words.newPicture, target), hint: '' }, 'warning'));
    }
  });
  return { tree, problems };
}

function asProblem(
  { line, cause, hint }: BodyFault,
  severity: FormProblem['severity'] = 'error',
): FormProblem {
  return { field: 'body', severity, text: fill(words.onLine, { line, problem: `${cause} ${hint}`.trim() }) };
}
