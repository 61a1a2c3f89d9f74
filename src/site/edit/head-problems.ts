// The checks of `casebook check`, run on one file beside what is known of the rest of its game.
import { problems as words } from '#words';
import { checkRelations } from '../../core/content/checks/relations.ts';
import { checkStanding } from '../../core/content/checks/standing.ts';
import { checkTags } from '../../core/content/checks/tags.ts';
import type { WrittenGame } from '../../core/content/checks/written.ts';
import type { EditableGame } from '../../core/content/publish/edit-format.ts';
import { splitFrontmatter } from '../../core/content/frontmatter.ts';
import type { Place, Problem } from '../../core/problem.ts';
import { rulingId } from '../../core/content/references.ts';
import { rulingSchema } from '../../core/content/schema/ruling.ts';
import { readYaml } from '../../core/content/yaml/read.ts';
import { plainLines } from '../../core/line-ends.ts';
import { fill } from '../../core/words/phrases.ts';

export interface FormProblem {
  /** A frontmatter key, or `body`. */
  field: string;
  severity: Problem['severity'];
  text: string;
}

export function headProblems(
  source: string,
  slug: string,
  game: EditableGame,
  labels: Readonly<Record<string, string>>,
): FormProblem[] {
  const id = `${game.id}/${slug}`;
  const yaml = splitFrontmatter(plainLines(source))?.yaml ?? '';
  const head = readYaml(yaml, { file: id, line: 1 }, rulingSchema);
  const file = { data: game.file, raw: game.file };
  const draftOf = (rulings: WrittenGame['rulings']): WrittenGame => ({ id: game.id, file, rulings });
  const own = { id, slug, head };
  const others = game.rulings.filter((ruling) => ruling.slug !== slug);
  const locate = (): Place => ({ file: '', line: 1 });
  // A reference may name a ruling by a slug that it once had.
  const former = game.retired.map((slug) => ({ slug, chains: {} }));
  const neighbours = [...others, ...former].map(({ slug, chains }) => ({
    id: `${game.id}/${slug}`,
    slug,
    head: { raw: chains, locate },
  }));
  const found = [
    ...head.problems,
    ...checkTags(draftOf([own]), [game.id]),
    // The form has only this game's rulings, so it leaves the others to `check`.
    ...checkRelations([draftOf([...neighbours, own])]).filter(
      ({ about }) => about?.ruling?.startsWith(`${game.id}/`) ?? true,
    ),
  ];
  const { data } = head;
  if (data) {
    const ruling = {
      id,
      frontmatter: data,
      status: data.status,
      authority: game.file.sources.find((source) => source.id === data.source)?.authority,
      overrides: data.overrides.map((reference) => rulingId(reference, game.id)),
      supersededBy: others.filter(({ chains }) => chains?.supersedes?.includes(id)).map(({ slug }) => slug),
    };
    found.push(...checkStanding([draftOf([own])], [ruling]));
  }
  const lines = yaml.split('\n');
  return found.map(({ cause, line, severity, about: { key, guess } = {} }) => {
    const keys = lines.slice(0, line).map((text) => /^\s*(\w+):/.exec(text)?.[1]);
    const label = key && labels[key];
    const text = label ? cause.replace(`"${key}"`, () => fill(words.head.field, { label })) : cause;
    // Hints about lines and quotes mean nothing in a form.
    const hint = guess ? ` ${fill(words.didYouMean, { guess })}` : '';
    return { field: key ?? keys.findLast(Boolean) ?? '', severity, text: text + hint };
  });
}
