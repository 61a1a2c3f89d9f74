import { fill } from '../../../core/words/phrases.ts';
import { dateInWords, SAVED_AT } from '../place.ts';

/** A saved page, saying when it was saved. */
export async function withNotice(copy: Response): Promise<Response> {
  const html = await copy.text();
  const date = dateInWords(Number(copy.headers.get(SAVED_AT)), /<html lang="([^"]+)"/.exec(html)?.[1]);
  const told = html.replace(
    /<p data-offline-copy="([^"]*)" hidden>/,
    (_, words: string) =>
      `<p class="offline-copy" role="note">${fill(words.replaceAll('<', '&lt;'), { date })}`,
  );
  // `no-store` stops the Back button from showing this copy once the connection has returned.
  return new Response(told, {
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
  });
}
