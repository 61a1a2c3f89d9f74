import type { JSX } from 'preact';
import { routes } from '../../core/routes.ts';
import type { Definition, Hit, Marked, PageHit } from '../../core/search/types.ts';
import { fill } from '../../core/words/phrases.ts';
import { href } from '../href.ts';
import { unsaidPart } from '../restated.ts';
import { allUnchecked, hasLapsed } from '../rows.ts';
import { search as searchWords, site as words } from '#words';
import { afterYesOrNo } from './yes-no.ts';

/** The one ruling that answers, a list of those that were looked up, or those that are only related. */
type Kind = 'answer' | 'list' | 'related';

function marked(pieces: Marked): (JSX.Element | string)[] {
  return pieces.map(({ text, matched }) => (matched ? <mark>{text}</mark> : text));
}

function plain(pieces: Marked): string {
  return pieces.map(({ text }) => text).join('');
}

function slice(pieces: Marked, start: number, end = Infinity): Marked {
  let at = 0;
  return pieces.flatMap((piece) => {
    const text = piece.text.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += piece.text.length;
    return text ? [{ ...piece, text }] : [];
  });
}

function withoutYesOrNo(pieces: Marked): Marked {
  return slice(pieces, afterYesOrNo(plain(pieces)));
}

function Wording({ hit, related }: { hit: Hit; related: boolean }): JSX.Element {
  const { title, namesake } = hit;
  const heading = unsaidPart(plain(title), plain(hit.verdict));
  // If the title repeats the verdict, a leading "No" is part of a statement ("No ship may fire twice") and stays.
  const isReply = heading === plain(title);
  const verdict = related && isReply ? withoutYesOrNo(hit.verdict) : hit.verdict;
  const excerpt = related ? withoutYesOrNo(hit.excerpt ?? []) : (hit.excerpt ?? []);
  // Related rulings are kept short, so that several fit a phone's screen.
  const hasRoom = !related || verdict.length === 0;
  return (
    <>
      {heading && (
        <p class="question">
          {marked(slice(title, 0, heading.length))}
          {namesake && ` ${fill(searchWords.namesake, namesake)}`}
        </p>
      )}
      {verdict.length > 0 && <p class={heading ? 'decision' : 'question statement'}>{marked(verdict)}</p>}
      {hasRoom && excerpt.length > 0 && <p class="excerpt">{marked(excerpt)}</p>}
    </>
  );
}

function Row({ hit, kind, uncheckedSaid }: { hit: Hit; kind: Kind; uncheckedSaid: boolean }): JSX.Element {
  const { id, lacks, game, authority, status, edition, overridden, unchecked } = hit;
  const related = kind === 'related';
  // Screen readers can skip the list's note by jumping between links, so each row keeps a hidden badge.
  const uncheckedClass = uncheckedSaid ? 'badge visually-hidden' : 'badge unchecked';
  return (
    <li class={hasLapsed(status) ? 'lapsed-row' : undefined} data-accent={game.accent}>
      <a
        class="hit"
        href={href(routes.ruling(id))}
        data-result={related ? undefined : ''}
        data-near={related ? '' : undefined}
      >
        <Wording {...{ hit, related }} />
        {related && lacks.length > 0 && (
          <p class="excerpt lacks">{fill(searchWords.lacks, { words: lacks.join(', ') })}</p>
        )}
        <p class="standing">
          <span class={`badge ${authority}`}>{words.authority[authority]}</span>{' '}
          <span class={`badge ${status}`}>{words.status[status]}</span>{' '}
          {unchecked && <span class={uncheckedClass}>{words.unchecked}</span>}{' '}
          {overridden && <span class="badge overridden">{words.overridden}</span>}{' '}
          {hit.conflict && <span class="badge overridden">{words.conflict}</span>}{' '}
          <strong>{game.name}</strong> {edition && <span>{edition}</span>}
        </p>
      </a>
    </li>
  );
}

export function Hits({ hits, kind }: { hits: readonly Hit[]; kind: Kind }): JSX.Element | null {
  if (hits.length === 0) return null;
  const uncheckedSaid = allUnchecked(hits);
  return (
    <>
      {kind === 'related' && <p class="label ruled">{searchWords.nearMisses}</p>}
      {uncheckedSaid && <p class="all-unchecked">{words.allUnchecked}</p>}
      <ol class={`ruling-list hits-${kind}`}>
        {hits.map((hit) => (
          <Row key={hit.id} {...{ hit, kind, uncheckedSaid }} />
        ))}
      </ol>
    </>
  );
}

export function Pages({ pages }: { pages: readonly PageHit[] }): JSX.Element | null {
  if (pages.length === 0) return null;
  return (
    <>
      <p class="label ruled">{searchWords.pages}</p>
      <ol class="ruling-list hits-pages">
        {pages.map(({ slug, title, excerpt }) => (
          <li key={slug}>
            <a class="hit" href={href(routes.page(slug))} data-page>
              <p class="question">{marked(title)}</p>
              {excerpt && <p class="excerpt">{marked(excerpt)}</p>}
            </a>
          </li>
        ))}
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
