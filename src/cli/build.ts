import { InvalidArgumentError, type Command } from 'commander';
import path from 'node:path';
import { percentDecoded } from '../core/routes.ts';
import { summarise } from '../node/checked-content.ts';
import { checkedSite, type SiteFolders } from '../node/checked-site.ts';
import { checkApart, checkOutput, replaceOutput } from '../node/output.ts';
import { contentOption, outOption, widgetsOption } from './options.ts';

interface Options extends SiteFolders {
  out: string;
  site?: URL;
  base?: string;
}

export function registerBuild(program: Command): void {
  program
    .command('build')
    .description('check the content and build the site, with its search index')
    .addOption(contentOption())
    .addOption(widgetsOption())
    .addOption(outOption())
    .option('--site <url>', 'the address that the site will have, such as https://club.example', parseSite)
    .option(
      '--base <path>',
      'the sub-path that it will be served under (default: the path of --site)',
      parseBase,
    )
    .action(async ({ content, widgets, out, site, base = parseBase(site?.pathname ?? '/') }: Options) => {
      const casebook = await checkedSite({ content, widgets });
      if (!casebook) return;
      console.log(`Building ${summarise(casebook)}…`);
      checkOutput(out);
      checkApart(content, out);
      const { inAstroProject } = await import('./astro-project.ts');
      const built = await inAstroProject({ content, widgets, checked: casebook }, async (astro, config) => {
        // A failure is thrown, and reported in our own words.
        await astro.build({ ...config, logLevel: 'silent', base, ...(site && { site: site.origin }) });
        return path.join(config.root, 'dist');
      });
      // Only now is `out` touched, so a failure leaves it as it was.
      replaceOutput(built, out);
      console.log(`The site is in ${out}.`);
    });
}

function parseSite(value: string): URL {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError('Give a whole address that starts with https:// or http://.');
  }
  parseBase(url.pathname);
  return url;
}

function parseBase(value: string): string {
  const parts = percentDecoded(value).split('/').filter(Boolean);
  if (parts.every((part) => /^[\w.~-]+$/.test(part) && !/^\.+$/.test(part)))
    return `/${[...parts, ''].join('/')}`;
  throw new InvalidArgumentError('Give a path such as /club/, made of a-z, digits, "-", "_", "." and "~".');
}
