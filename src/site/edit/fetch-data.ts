import { href } from '../href.ts';

/** Never from a cache: an edit of an old copy would undo later changes. */
export async function fetchData<Data>(route: string): Promise<Data> {
  const response = await fetch(href(route), { cache: 'no-store' });
  if (!response.ok) throw new Error(`${route}: ${response.status}`);
  return (await response.json()) as Data;
}
