import type { Analyser } from './analyser.ts';
import type { Posting } from './open-index.ts';
import type { Hit, Marked } from './types.ts';
import { senses, type Concept } from './understand.ts';

const EXCERPT = { before: 5, after: 14 };

/** Loads a ruling's fragment and marks the words that matched. */
export async function toHit(posting: Posting, concepts: Concept[], analyser: Analyser): Promise<Hit> {
  const { content, meta } = await posting.data();
  const { sense } = analyser;
  const wanted = senses(concepts, analyser);
  const unseen = new Set([...wanted].filter((term) => !analyser.isWeak(term)));

  function mark(text: string): Marked {
    const pieces: Marked = [];
    let done = 0;
    for (const { term, filler, start, end } of analyser.words(text)) {
      if (filler || !wanted.has(sense(term))) continue;
      unseen.delete(sense(term));
      pieces.push(
        { text: text.slice(done, start), matched: false },
        { text: text.slice(start, end), matched: true },
      );
      done = end;
    }
    return [...pieces, { text: text.slice(done), matched: false }].filter((piece) => piece.text);
  }

  function excerpt(): Marked | undefined {
    const words = analyser.words(content);
    const at = words.findIndex(({ term, filler }) => !filler && unseen.has(sense(term)));
    if (at < 0) return undefined;
    const start = at > EXCERPT.before ? words[at - EXCERPT.before]?.start : undefined;
    const end = at + EXCERPT.after < words.length - 1 ? words[at + EXCERPT.after]?.end : undefined;
    return mark(`${start ? '…' : ''}${content.slice(start, end)}${end ? '…' : ''}`);
  }

  const { id, game, authority, status, edition, overridden, unchecked, namesake } = meta;
  const hit = {
    id,
    game,
    authority,
    status,
    edition,
    overridden,
    unchecked,
    namesake,
    title: mark(meta.title),
    verdict: mark(meta.verdict),
  };
  // An excerpt earns its room only where the title and verdict leave half of the question unexplained.
  return { ...hit, excerpt: unseen.size > 0 && unseen.size * 2 >= wanted.size ? excerpt() : undefined };
}
