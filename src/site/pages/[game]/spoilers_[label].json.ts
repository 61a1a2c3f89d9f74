// What a list fetches once its reader has unlocked a label. The list's own HTML holds none of it.
import type { APIContext, GetStaticPaths } from 'astro';
import { rulings, rulingsBy } from '../../data.ts';
import { unsaidPart } from '../../restated.ts';
import type { Unlocked } from '../../spoilers/locks.ts';

export const getStaticPaths = (() =>
  [...new Set(rulings.flatMap(({ lock }) => lock ?? []))].map((lock) => {
    const [game, label] = lock.split('/');
    return { params: { game, label }, props: { lock } };
  })) satisfies GetStaticPaths;

export function GET({ props }: APIContext<{ lock: string }>): Response {
  const unlocked: Unlocked = {};
  for (const { id, frontmatter } of rulingsBy.lock(props.lock)) {
    const { title, verdict } = frontmatter;
    unlocked[id] = { title, heading: unsaidPart(title, verdict), verdict };
  }
  return Response.json(unlocked);
}
