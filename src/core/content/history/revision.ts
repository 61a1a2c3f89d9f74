// Published links hold these hashes, so what goes into one must never change.
import { shortHash } from '../../hash.ts';
import { normalise } from '../../markdown/wording.ts';

/** What a ruling says, without its tags or formatting. */
export interface Wording {
  title: string;
  answer: string;
  verdict: string;
  body: string;
}

export function wordingOf(
  head: { title: string; verdict: string; answer?: string | undefined },
  body: string,
): Wording {
  return { title: normalise(head.title), answer: head.answer ?? '', verdict: normalise(head.verdict), body };
}

export function revisionOf({ title, answer, verdict, body }: Wording): string {
  const parts = [title, answer, verdict, body].map(normalise);
  return shortHash(JSON.stringify(parts));
}
