import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { EditableFile, EditableGame } from '../../core/content/publish/edit-format.ts';
import { MAX_ENTRY_BYTES } from '../../core/content/limits.ts';
import { routes } from '../../core/routes.ts';
import { edit as words, editLinks, site } from '#words';
import { href } from '../href.ts';
import { BodyField } from './BodyField.tsx';
import { blankEntry, freeSlug, otherField, readFields, writeFields, type Fields } from './entry-file.ts';
import { HandOver } from './HandOver.tsx';
import { headProblems, type FormProblem } from './head-problems.ts';
import { FilingFields, VerdictFields } from './HeadFields.tsx';
import type { Repository } from './host.ts';
import { Preview } from './Preview.tsx';
import { readText } from './read-text.ts';

interface Props {
  game: EditableGame;
  repository: Repository | undefined;
  existing?: EditableFile & { slug: string };
}

export function Editor({ game, repository, existing }: Props): JSX.Element {
  const original = existing?.source ?? blankEntry(game.id);
  const [fields, setFields] = useState(() => {
    const [only, second] = game.file.sources;
    return { ...readFields(original), ...(!existing && only && !second && { source: only.id }) };
  });
  const written = useMemo(() => writeFields(original, fields), [original, fields]);
  const text = written ?? original;
  const [kept, setKept] = useState(written);
  const [tried, setTried] = useState(false);
  const [spoiler, review] = useMemo(
    () => ['spoiler', 'review'].map((key) => otherField(original, key)),
    [original],
  );
  const [covered, setCovered] = useState(Boolean(spoiler));
  const taken = useMemo(() => new Set([...game.retired, ...game.rulings.map(({ slug }) => slug)]), [game]);
  const slug = existing?.slug ?? freeSlug(fields.title, taken);
  const id = `${game.id}/${slug}`;
  const body = useMemo(() => readText(fields.body, slug, game, existing?.images ?? []), [fields.body, slug]);

  const refusal = (why: string): FormProblem[] => [{ field: '', severity: 'error', text: why }];
  const all = [
    ...(written === undefined ? refusal(words.cannotChange) : headProblems(text, slug, game, words.label)),
    ...(new Blob([text]).size > MAX_ENTRY_BYTES ? refusal(words.tooLong) : []),
    ...body.problems,
  ];
  const errors = all.filter(({ severity }) => severity === 'error');
  // A new form does not scold for what has yet to be typed.
  const problems = all.filter(({ field }) => tried || existing || fields[field as keyof Fields] !== '');
  const change = (changes: Partial<Fields>): void => setFields((before) => ({ ...before, ...changes }));
  const form = { fields, change, problems };

  useLayoutEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (written !== kept) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [written, kept]);
  useLayoutEffect(() => {
    // The button that had the focus is gone.
    if (spoiler && !covered) document.getElementById('field-title')?.focus();
  }, [covered]);

  return (
    <>
      <header class="page-head edit-head">
        <h1>{existing ? words.editHeading : editLinks.add}</h1>
        <p>
          <a href={href(existing ? routes.ruling(id) : routes.game(game.id))}>
            {existing ? words.backToRuling : game.file.name}
          </a>
        </p>
      </header>
      {covered ? (
        <button type="button" class="button" onClick={() => setCovered(false)}>
          {site.showSpoiler}: {spoiler}
        </button>
      ) : (
        <div class="edit-spread">
          <div class="edit-fields">
            {review && <p class="notice">{words.hasReview}</p>}
            <VerdictFields {...form} game={game} />
            <BodyField {...form} widgets={game.widgets.used} />
            <FilingFields {...form} game={game} slug={existing?.slug} />
          </div>
          <Preview {...{ fields, id }} isSafe={body.tree !== undefined} />
          <HandOver
            file={{ path: existing?.path ?? `${game.id}/rulings/${slug}.mdx`, text, isNew: !existing }}
            repository={repository}
            errors={tried ? errors : errors.filter(({ field }) => !field)}
            attempt={() => {
              setTried(true);
              return errors.length === 0;
            }}
            handed={() => setKept(written)}
          />
        </div>
      )}
    </>
  );
}
