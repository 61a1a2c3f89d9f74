import type { JSX } from 'preact';
import { routes } from '../../model/routes.ts';
import type { Definition, Hit, Marked } from '../../search/types.ts';
import { fill } from '../../widgets/phrases.ts';
import { href } from '../href.ts';
import { unsaidPart } from '../restated.ts';
import { allUnchecked, hasLapsed } from '../rows.ts';
import { search as searchWords, site as words } from '../../words.json';

function marked(pieces: Marked): (JSX.Element | string)[] {
  return pieces.map(({ text, matched }) => (matched ? <mark>{text}</mark> : text));
}

function plain(pieces: Marked): string {
  return pieces.map(({ text }) => text).join('');
}

function opening(pieces: Marked, length: number): Marked {
  let left = length;
  return pieces.flatMap((piece) => {
    const text = piece.text.slice(0, left);
    left -= text.length;
    return text ? [{ ...piece, text }] : [];
  });
}

function Wording({ title, verdict, namesake }: Pick<Hit, 'title' | 'verdict' | 'namesake'>): JSX.Element {
  const heading = unsaidPart(plain(title), plain(verdict));
  if (!heading) return <p class="question statement">{marked(verdict)}</p>;
  return (
    <>
      <p class="question">
        {marked(opening(title, heading.length))}
        {namesake && ` ${fill(searchWords.namesake, namesake)}`}
      </p>
      <p>{marked(verdict)}</p>
    </>
  );
}

/** Near misses are listed like answers, but are not marked as results. */
export function Hits({ hits, answers }: { hits: readonly Hit[]; answers: boolean }): JSX.Element | null {
  if (hits.length === 0) return null;
  const uncheckedSaid = allUnchecked(hits);
  // A screen reader may jump from link to link, and so pass over the note.
  const uncheckedClass = uncheckedSaid ? 'badge visually-hidden' : 'badge unchecked';
  return (
    <>
      {uncheckedSaid && <p class="all-unchecked">{words.allUnchecked}</p>}
      <ol class="ruling-list">
        {hits.map(
          ({
            id,
            title,
            verdict,
            excerpt,
            game,
            authority,
            status,
            edition,
            overridden,
            unchecked,
            namesake,
          }) => (
            <li key={id} class={hasLapsed(status) ? 'lapsed-row' : undefined} data-accent={game.accent}>
              <a class="hit" href={href(routes.ruling(id))} data-result={answers ? '' : undefined}>
                <Wording {...{ title, verdict, namesake }} />
                {excerpt && <p class="excerpt">{marked(excerpt)}</p>}
                <p class="standing">
                  <span class={`badge ${authority}`}>{words.authority[authority]}</span>{' '}
                  <span class={`badge ${status}`}>{words.status[status]}</span>{' '}
                  {unchecked && <span class={uncheckedClass}>{words.unchecked}</span>}{' '}
                  {overridden && <span class="badge overridden">{words.overridden}</span>}{' '}
                  <strong>{game.name}</strong> {edition && <span>{edition}</span>}
                </p>
              </a>
            </li>
          ),
        )}
      </ol>
    </>
  );
}

export function Definitions({ definitions }: { definitions: readonly Definition[] }): JSX.Element {
  return (
    <>
      {definitions.map(({ game, id, term, definition }) => (
        <a
          key={`${game.id}/${id}`}
          class="hit definition"
          href={`${href(routes.glossary(game.id))}#${id}`}
          data-accent={game.accent}
          data-definition
        >
          <p class="label">
            {searchWords.definition} · {game.name}
          </p>
          <p>
            <strong>{term}:</strong> {definition}
          </p>
        </a>
      ))}
    </>
  );
}
