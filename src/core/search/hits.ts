/** Loads a fragment, and marks the words that matched. */
import type { Analyser } from './analyser.ts';
import type { Concept } from './question.ts';
import type { Candidate } from './rank.ts';
import type { Hit, Marked, PageHit } from './types.ts';

const EXCERPT = { before: 5, after: 14 };

interface Marker {
  mark(text: string): Marked;
  /** Around the first word of the question that nothing marked so far has. */
  excerpt(text: string): Marked | undefined;
  unseen: ReadonlySet<Concept>;
}

function markerFor(concepts: Concept[], analyser: Analyser): Marker {
  const wanted = new Map(
    concepts.flatMap((concept) =>
      concept.readings.flatMap(({ terms }) => terms.map((term) => [term, concept] as const)),
    ),
  );
  const unseen = new Set(concepts.filter(({ term }) => !analyser.isWeak(term)));

  function mark(text: string): Marked {
    const pieces: Marked = [];
    let done = 0;
    for (const { term, filler, start, end } of analyser.words(text)) {
      const concept = wanted.get(term);
      if (filler || !concept) continue;
      unseen.delete(concept);
      pieces.push(
        { text: text.slice(done, start), matched: false },
        { text: text.slice(start, end), matched: true },
      );
      done = end;
    }
    return [...pieces, { text: text.slice(done), matched: false }].filter((piece) => piece.text);
  }

  function excerpt(text: string): Marked | undefined {
    const words = analyser.words(text);
    const at = words.findIndex(({ term, filler }) => !filler && unseen.has(wanted.get(term) as Concept));
    if (at < 0) return undefined;
    const start = at > EXCERPT.before ? words[at - EXCERPT.before]?.start : undefined;
    const end = at + EXCERPT.after < words.length - 1 ? words[at + EXCERPT.after]?.end : undefined;
    return mark(`${start ? '…' : ''}${text.slice(start, end)}${end ? '…' : ''}`);
  }
  return { mark, excerpt, unseen };
}

export async function toHit(
  { posting, lacks }: Candidate,
  concepts: Concept[],
  analyser: Analyser,
): Promise<Hit> {
  const { content, meta } = await posting.data();
  const marker = markerFor(concepts, analyser);
  const [title, verdict] = [marker.mark(meta.title), marker.mark(meta.verdict)];
  return {
    ...meta,
    title,
    verdict,
    // An excerpt earns its room only where the title and verdict leave half of the question unexplained.
    excerpt: marker.unseen.size * 2 >= concepts.length ? marker.excerpt(content) : undefined,
    lacks: lacks.filter(({ term }) => !analyser.isWeak(term)).map(({ typed }) => typed),
  };
}

export async function toPageHit(
  { posting }: Candidate,
  concepts: Concept[],
  analyser: Analyser,
): Promise<PageHit> {
  const { content, meta } = await posting.data();
  const marker = markerFor(concepts, analyser);
  return {
    slug: meta.id.replace('pages/', ''),
    title: marker.mark(meta.title),
    excerpt: marker.excerpt(content),
  };
}
