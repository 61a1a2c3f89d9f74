// Builds and pages, beside Starlight on the same entries.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { routes } from '../../src/core/routes.ts';
import type { Casebook } from '../../src/core/content/types.ts';
import { launchBrowser } from '../browser.ts';
import { writeCorpus } from './corpus.ts';
import { rounded } from './measure.ts';
import type { Options } from './options.ts';
import { scratchFolder } from './peers.ts';
import { processCost, type Cost } from './process-cost.ts';
import { checkedCasebook } from './search/ours.ts';
import { editMilliseconds } from './site/dev-edit.ts';
import { loadPage } from './site/page-load.ts';
import { buildStarlight, installStarlight } from './site/starlight.ts';

const CLI = path.join(import.meta.dirname, '../../src/cli/main.ts');
const SIZES = [1000, 5000, 10_000];
/** Beyond this the measure is our own growth, and the peer would only add minutes. */
const LARGEST_COMPARED = 5000;
const ROUNDS = 3;

interface Case {
  size: number;
  callouts: boolean;
  /** Starlight compiles an `mdx` file, as we do an entry with callouts, and is spared that for `md`. */
  extensions: string[];
}

export async function run({ rulings }: Options): Promise<void> {
  const starlight = installStarlight();
  const [size = 0, ...larger] = rulings ? [rulings] : SIZES;
  const { content, out, casebook } = compareBuilds(starlight, {
    size,
    callouts: false,
    extensions: ['md', 'mdx'],
  });
  await comparePages(casebook, out, path.join(starlight, 'dist'));
  const [edited] = casebook.rulings;
  if (edited)
    console.log(`An edit shows in dev after ${rounded(await editMilliseconds(CLI, content, edited))} ms.`);

  compareBuilds(starlight, { size, callouts: true, extensions: ['mdx'] });
  for (const size of larger) {
    const extensions = size <= LARGEST_COMPARED ? ['mdx'] : [];
    for (const callouts of [false, true]) compareBuilds(starlight, { size, callouts, extensions });
  }
}

function compareBuilds(
  starlight: string,
  { size, callouts, extensions }: Case,
): { content: string; out: string; casebook: Casebook } {
  const [content, out] = [scratchFolder(), scratchFolder()];
  writeCorpus(content, size, { callouts });
  const casebook = checkedCasebook(content);
  // Builds alternate, so that a slow spell of the machine falls on all.
  const rounds = Array.from({ length: ROUNDS }, () => {
    rmSync(out, { recursive: true });
    const ours = processCost([CLI, 'build', '--content', content, '--out', out]);
    return [ours, ...extensions.map((extension) => buildStarlight(starlight, casebook, extension))];
  });
  const median = (at: number): Cost => middleRun(rounds.flatMap((round) => round[at] ?? []));
  const ours = median(0);
  const peers = extensions.map((extension, at) => {
    const theirs = median(at + 1);
    return [
      `Starlight, .${extension}`,
      { ...theirs, 'ours / theirs': rounded(ours['wall s'] / theirs['wall s']) },
    ];
  });
  console.log(
    `\nCold build with index, ${size} rulings${callouts ? ' with callouts' : ''}, median of ${ROUNDS}`,
  );
  console.table({ Casebook: ours, ...Object.fromEntries(peers) });
  return { content, out, casebook };
}

function middleRun(runs: Cost[]): Cost {
  return runs.toSorted((a, b) => a['wall s'] - b['wall s'])[Math.floor(runs.length / 2)] as Cost;
}

async function comparePages({ rulings }: Casebook, ours: string, theirs: string): Promise<void> {
  const routeOf = (hasWidget: boolean): string =>
    routes.ruling(rulings.find(({ widgets }) => widgets.length > 0 === hasWidget)?.id ?? '');
  const pages = {
    Casebook: [ours, routeOf(false)],
    'Casebook, with a widget': [ours, routeOf(true)],
    Starlight: [theirs, routeOf(false)],
  } as const;
  const browser = await launchBrowser();
  const table: Record<string, object> = {};
  for (const [name, [site, route]] of Object.entries(pages)) {
    const { bytes } = await loadPage(browser, site, route);
    const { paintMs, layoutShift } = await loadPage(browser, site, route, true);
    table[name] = {
      'KB gzipped': rounded(bytes / 1000),
      'painted, slow 3G, ms': Math.round(paintMs),
      'layout shift': rounded(layoutShift),
    };
  }
  await browser.close();
  console.table(table);
}
