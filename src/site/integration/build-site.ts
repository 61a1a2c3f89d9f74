import path from 'node:path';
import type { Casebook } from '../../core/content/types.ts';
import { runAstro, type SiteAddress } from './astro.ts';
import { indexAndPreviews } from '../../node/in-background.ts';
import { addOfflineSupport } from './offline/index.ts';
import { checkApart, checkOutput, replaceOutput } from '../../node/output.ts';
import { widgetIds } from '../../node/bundled-widgets.ts';
import { findClubWidgets } from '../../node/club-widgets/find.ts';
import { diskStore } from '../../node/disk-store.ts';
import { publicFiles } from '../../core/content/publish/data-files.ts';
import { stagedFiles } from './staged-files.ts';
import { bundleWidgets } from './widget-scripts.ts';
import { Workspace } from './workspace.ts';

export interface BuildOptions extends SiteAddress {
  content: string;
  widgets?: string | undefined;
  out: string;
}

/** Builds content that has passed its checks. A failure leaves `out` as it was. */
export async function buildSite(casebook: Casebook, options: BuildOptions): Promise<void> {
  checkOutput(options.out);
  checkApart(options.content, options.out);
  const workspace = new Workspace();
  const [others] = await Promise.all([indexAndPreviews(casebook), buildPages(casebook, workspace, options)]);
  for (const [name, file] of others) workspace.write(path.join('dist', name), file);
  const built = path.join(workspace.root, 'dist');
  await addOfflineSupport(built, casebook, options.base);
  replaceOutput(built, options.out, options.base);
}

async function buildPages(casebook: Casebook, workspace: Workspace, options: BuildOptions): Promise<void> {
  const { content, base, widgets } = options;
  workspace.stage(stagedFiles(casebook, content, base, widgets));
  const data = publicFiles(casebook, diskStore(content), base, [
    ...widgetIds(),
    ...findClubWidgets(content, widgets).ids,
  ]);
  const used = [...casebook.rulings, ...casebook.pages].flatMap((entry) => entry.widgets);
  const scripts = await bundleWidgets(workspace.root, used, base);
  workspace.write('staged/widget-scripts.json', JSON.stringify(scripts.routes));
  await runAstro(workspace, options, (astro, config) => astro.build(config));
  for (const [name, file] of [...scripts.files, ...data]) workspace.write(path.join('dist', name), file);
}
