import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { edit as words, footnotes, site } from '#words';
import type { Answer } from '../../core/content/schema/ruling.ts';
import type { Fields } from './entry-file.ts';
import { previewBody } from './preview-body.ts';

interface Props {
  fields: Fields;
  id: string;
  /** The body has passed the guard. */
  isSafe: boolean;
}

export function Preview({ fields, id, isSafe }: Props): JSX.Element {
  const { title, verdict, body } = fields;
  const prose = useRef<HTMLDivElement>(null);
  const drawn = useMemo(() => {
    const entry = {
      id,
      base: import.meta.env.BASE_URL,
      terms: [],
      head: { title, verdict },
      words: { site, footnotes },
    };
    return isSafe ? previewBody(body, entry) : undefined;
  }, [id, title, verdict, body, isSafe]);
  useEffect(() => void (prose.current && drawn?.mountWidgets(prose.current)), [drawn?.html]);
  const answer = fields.answer && site.answer[fields.answer as Answer];
  return (
    <section class="edit-preview" aria-labelledby="preview" tabIndex={0}>
      <h2 id="preview" class="label ruled">
        {words.preview}
      </h2>
      <p class="edit-question">{title.trim() || words.help.title}</p>
      <div class="verdicts">
        <div class="verdict">
          <p class="label">{[site.verdict, answer].filter(Boolean).join(': ')}</p>
          <p class="verdict-text long">{verdict.trim() || words.help.verdict}</p>
        </div>
      </div>
      {drawn ? (
        <div class="prose" ref={prose} dangerouslySetInnerHTML={{ __html: drawn.html }} />
      ) : (
        <p class="notice">{words.previewWaits}</p>
      )}
    </section>
  );
}
