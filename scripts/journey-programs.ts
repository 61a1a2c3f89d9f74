import { existsSync } from 'node:fs';
import path from 'node:path';
import { onPath } from './browser.ts';
import { cacheFolder } from './launcher/node.mjs';

export const GECKODRIVER_FOLDER = path.resolve(cacheFolder(), 'geckodriver');

/** The path of each program that the journey runs, if it is installed. */
export function journeyPrograms(): Record<
  'firefox' | 'geckodriver' | 'WebKitWebDriver' | 'Xvfb',
  string | undefined
> {
  return {
    firefox: onPath(['firefox-esr', 'firefox']).find(existsSync),
    geckodriver: [...onPath(['geckodriver']), path.join(GECKODRIVER_FOLDER, 'bin/geckodriver')].find(
      existsSync,
    ),
    WebKitWebDriver: onPath(['WebKitWebDriver']).find(existsSync),
    Xvfb: onPath(['Xvfb']).find(existsSync),
  };
}
