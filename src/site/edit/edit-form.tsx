// The form's own bundle. The offline save leaves it out by this file's name.
import './no-eval.ts';
import type { JSX } from 'preact';
import { editRoutes, type EditableGame, type Shard } from '../../core/content/publish/edit-format.ts';
import { Editor } from './Editor.tsx';
import { fetchData } from './fetch-data.ts';
import type { Repository } from './host.ts';

/** The form for a ruling, or for a new one if there is no slug. Undefined if there is no such ruling. */
export async function openForm(
  gameId: string,
  slug: string | undefined,
  repository: Repository | undefined,
): Promise<JSX.Element | undefined> {
  const game = await fetchData<EditableGame>(editRoutes.game(gameId));
  if (slug === undefined) return <Editor {...{ game, repository }} />;
  const listed = game.rulings.find((ruling) => ruling.slug === slug);
  const file = listed && (await fetchData<Shard>(editRoutes.shard(gameId, listed.shard)))[slug];
  if (!file) return undefined;
  return <Editor {...{ game, repository }} existing={{ ...file, slug }} />;
}
