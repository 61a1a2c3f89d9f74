import type { Command } from 'commander';
import { originOf, type Listening } from '../node/listening.ts';
import { keepParsedFiles } from '../core/content/parse-cache.ts';
import { checkedSite, type SiteFolders } from '../node/checked-site.ts';
import { contentOption, hostOption, portOption, widgetsOption } from './options.ts';

export function registerDev(program: Command): void {
  program
    .command('dev')
    .description('serve the site and show each edit as you save it')
    .addOption(contentOption())
    .addOption(widgetsOption())
    .addOption(portOption())
    .addOption(hostOption())
    .action(async ({ host, port, ...folders }: Listening & SiteFolders) => {
      keepParsedFiles();
      const checked = await checkedSite(folders);
      if (!checked) return;
      const { inAstroProject } = await import('./astro-project.ts');
      const { address } = await inAstroProject({ ...folders, checked }, (astro, config) =>
        astro.dev({ ...config, server: { host, port } }),
      );
      console.log(`The site is at ${originOf({ host, port: address.port })}/ (Ctrl-C stops it)`);
    });
}
