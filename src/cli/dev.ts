import type { Command } from 'commander';
import type { Listening } from '../node/listening.ts';
import { keepParsedFiles } from '../core/content/parse-cache.ts';
import type { Casebook } from '../core/content/types.ts';
import { summarise } from './checked-content.ts';
import { checkedSite, type SiteFolders } from './checked-site.ts';
import { contentOption, hostOption, portOption, widgetsOption } from './options.ts';

export function registerDev(program: Command): void {
  program
    .command('dev')
    .description('serve the site and show each edit as you save it')
    .addOption(contentOption())
    .addOption(widgetsOption())
    .addOption(portOption())
    .addOption(hostOption())
    .action(async (options: Listening & SiteFolders) => {
      keepParsedFiles();
      const casebook = await checkedSite(options);
      if (!casebook) return;
      const reload = async (): Promise<Casebook | undefined> => {
        const current = await checkedSite(options);
        console.log(
          current ? `Updated: ${summarise(current)}.` : 'The site stays as it was until that is mended.',
        );
        return current;
      };
      const { devSite } = await import('../site/integration/dev-site.ts');
      console.log(`The site is at ${await devSite(casebook, { ...options, reload })} (Ctrl-C stops it)`);
    });
}
