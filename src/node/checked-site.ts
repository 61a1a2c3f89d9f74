import { findClubWidgets } from './club-widgets/find.ts';
import { tryClubWidgets } from './club-widgets/try.ts';
import type { Casebook } from '../core/content/types.ts';
import { checkedContent } from './checked-content.ts';

export interface SiteFolders {
  content: string;
  widgets?: string | undefined;
}

/** As `checkedContent`, and it also runs the club's own widgets to see that they work. */
export async function checkedSite({ content, widgets }: SiteFolders): Promise<Casebook | undefined> {
  const found = findClubWidgets(content, widgets);
  return checkedContent(content, {
    ids: found.ids,
    problems: [...found.problems, ...(await tryClubWidgets(found))],
  });
}
