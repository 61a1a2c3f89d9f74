import type { Root } from 'mdast';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Answer } from '../../core/content/schema/ruling.ts';
import { edit as words, site } from '#words';
import type { Fields } from './entry-file.ts';
import { previewHtml } from './preview-html.ts';

export function Preview({
  fields,
  tree,
  id,
}: {
  fields: Fields;
  tree: Root | undefined;
  id: string;
}): JSX.Element {
  const html = useMemo(() => tree && previewHtml(tree, id), [tree, id]);
  const answer = fields.answer && site.answer[fields.answer as Answer];
  return (
    <section class="edit-preview" aria-labelledby="preview" tabIndex={0}>
      <h2 id="preview" class="label ruled">
        {words.preview}
      </h2>
      <p class="edit-question">{fields.title.trim() || words.help.title}</p>
      <div class="verdicts">
        <div class="verdict">
          <p class="label">{[site.verdict, answer].filter(Boolean).join(': ')}</p>
          <p class="verdict-text long">{fields.verdict.trim() || words.help.verdict}</p>
        </div>
      </div>
      {html === undefined ? (
        <p class="notice">{words.previewWaits}</p>
      ) : (
        <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
      )}
    </section>
  );
}
