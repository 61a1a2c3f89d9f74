import type { Command } from 'commander';
import type { Listening } from '../node/listening.ts';
import { serveSite } from '../node/serve.ts';
import { hostOption, outOption, portOption } from './options.ts';

export function registerPreview(program: Command): void {
  program
    .command('preview')
    .description('serve the built site on this computer')
    .addOption(outOption())
    .addOption(portOption())
    .addOption(hostOption())
    .action(async ({ out, ...listening }: Listening & { out: string }) => {
      const { url } = await serveSite(out, listening);
      console.log(`The site is at ${url} (Ctrl-C stops it)`);
    });
}
