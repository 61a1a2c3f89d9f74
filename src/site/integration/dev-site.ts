import { watch, type FSWatcher } from 'chokidar';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WIDGETS_FOLDER } from '../../node/club-widgets/find.ts';
import type { Casebook } from '../../core/content/types.ts';
import { english } from '../../core/words/english.ts';
import { runAstro } from './astro.ts';
import { originOf, type Listening } from '../../node/listening.ts';
import { widgetIds } from '../../node/bundled-widgets.ts';
import { findClubWidgets } from '../../node/club-widgets/find.ts';
import { diskStore } from '../../node/disk-store.ts';
import { publicFiles } from '../../core/content/publish/data-files.ts';
import { searchIndexFiles } from '../../node/search/build-index.ts';
import { stagedFiles } from './staged-files.ts';
import { PACKAGE_ROOT, Workspace } from './workspace.ts';

export interface DevOptions extends Listening {
  content: string;
  widgets?: string | undefined;
  /** Reads the content again. Undefined while it has errors, and the last good pages stay up. */
  reload: () => Promise<Casebook | undefined>;
}

/** Editors save in several steps. */
const SETTLE_MS = 80;
/** The edited page is what the keeper waits for, so the search index lets it go first. */
const PAGE_FIRST_MS = 1000;
const WORDS = path.join('src', 'words.json');

/** Serves the site, and keeps it in step with the content and widgets folders. Resolves to its address. */
export async function devSite(
  casebook: Casebook,
  { content, widgets, host, port, reload }: DevOptions,
): Promise<string> {
  const workspace = new Workspace();
  let others: [string, string | Buffer][] = [];
  let index = new Map<string, Buffer>();
  let isTranslated = false;
  const stage = async (current: Casebook | undefined, pause = 0): Promise<void> => {
    if (!current) return;
    isTranslated = current.words !== english;
    const pages = stagedFiles(current, content, '/', widgets);
    workspace.stage(new Map([...pages, ...others]));
    await delay(pause);
    // A page that reloaded during the pause still asks for the files of the index before.
    const before = index;
    index = await searchIndexFiles(current);
    const files = [
      ...publicFiles(current, diskStore(content), '/', [
        ...widgetIds(),
        ...findClubWidgets(content, widgets).ids,
      ]),
      ...before,
      ...index,
    ];
    others = files.map(([name, file]) => [path.join('public', name), file]);
    workspace.stage(new Map([...pages, ...others]));
  };
  await stage(casebook);
  const { address } = await runAstro(workspace, { origin: undefined, base: '/' }, (astro, config) =>
    astro.dev({
      ...config,
      server: { host, port },
      vite: { ...config.vite, server: { fs: { allow: [workspace.root, ...workspace.modules] } } },
    }),
  );

  let updates = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const update = (): void => {
    updates = updates
      .then(async () => stage(await reload(), PAGE_FIRST_MS))
      .catch((fault: Error) => console.error(fault.message));
  };
  const contentWatcher = watch([content, widgets ?? WIDGETS_FOLDER], {
    ignoreInitial: true,
    followSymlinks: false,
  }).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(update, SETTLE_MS);
  });
  const sourceWatcher = followSource(workspace, () => isTranslated);
  await Promise.all(
    [contentWatcher, sourceWatcher].map(
      (watcher) => new Promise<void>((resolve) => watcher.once('ready', resolve)),
    ),
  );
  return `${originOf({ host, port: address.port })}/`;
}

/** For those who work on Casebook itself. */
function followSource(workspace: Workspace, isTranslated: () => boolean): FSWatcher {
  return watch('src', {
    cwd: PACKAGE_ROOT,
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: SETTLE_MS },
  }).on('all', (event, file) => {
    if (event !== 'add' && event !== 'change') return;
    // The workspace's copy holds the club's words, laid over the English that this process started with.
    if (file === WORDS && isTranslated()) console.log(`${WORDS} has changed. Start again to see it.`);
    else workspace.write(file, readFileSync(path.join(PACKAGE_ROOT, file)));
  });
}
