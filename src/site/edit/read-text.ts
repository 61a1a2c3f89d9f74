import type { Root } from 'mdast';
import type { EditableGame } from '../../core/content/publish/edit-format.ts';
import { readBody } from '../../core/markdown/body.ts';
import { parseMdx, type BodyFault } from '../../core/markdown/parse.ts';
import { didYouMean } from '../../core/suggest.ts';
import { edit as words } from '#words';
import { fill } from '../../core/words/phrases.ts';
import type { FormProblem } from './head-problems.ts';

export interface TextReading {
  /** Only a tree that has passed the guard, and so is safe to draw. */
  tree?: Root | undefined;
  problems: FormProblem[];
}

/** Reads a body as `check` does. Its links are checked only within its game, which is all that the form has. */
export function readText(
  body: string,
  slug: string,
  game: EditableGame,
  knownImages: readonly string[],
): TextReading {
  const { faults, widgets, links, images } = readBody(body, `${game.id}/${slug}`);
  if (faults.length > 0) return { problems: faults.map((fault) => asProblem(fault)) };

  const { known } = game.widgets;
  const slugs = new Set([slug, ...game.retired, ...game.rulings.map((ruling) => ruling.slug)]);
  const problems = [
    ...widgets.flatMap(({ line, widget: id }) => {
      if (typeof id !== 'string' || known.includes(id)) return [];
      return asProblem({ line, cause: fill(words.unknownWidget, { id }), hint: didYouMean(id, known) });
    }),
    ...links.flatMap(({ line, url, route }) => {
      const [, first, second] = route.split('/');
      if (first !== game.id || !second || slugs.has(second)) return [];
      return asProblem({ line, cause: fill(words.deadLink, { url }), hint: didYouMean(second, slugs, '') });
    }),
    ...images
      .filter(({ path }) => !knownImages.includes(path))
      .map(({ line, path }) =>
        asProblem({ line, cause: fill(words.newPicture, { path }), hint: '' }, 'warning'),
      ),
  ];
  return { tree: parseMdx(body).tree, problems };
}

function asProblem(
  { line, cause, summary = cause, hint }: BodyFault,
  severity: FormProblem['severity'] = 'error',
): FormProblem {
  return {
    field: 'body',
    severity,
    text: fill(words.onLine, { line, problem: `${summary} ${hint}`.trim() }),
  };
}
