import { By, Key, type WebDriver } from 'selenium-webdriver';
import { expect, test, vi } from 'vitest';
import { startHost } from '../offline/host.ts';
import { sharedSite } from '../support/shared-site.ts';
import { BROWSERS } from './browsers.ts';

const BASE = '/club/wiki/';
const RULING = 'oak-and-iron/targeted-attack-dice/';
const DICE = '[data-widget][data-ready] [data-input="dice"] input';
/** Only a failure waits this long. */
const PATIENCE = { timeout: 120_000, interval: 100 };

/** What a player does. WebDriver does not wait, so each step is retried until the page allows it. */
function playerIn(driver: WebDriver) {
  async function find(selector: string) {
    const [found] = await driver.findElements(By.css(selector));
    if (!found) throw new Error(`Nothing matches ${selector}`);
    return found;
  }
  const retry = <Value>(step: () => Promise<Value>) =>
    vi.waitFor(step, PATIENCE).catch(async (cause) => {
      const screen = await (await find('body')).getText();
      throw new Error(`${await driver.getCurrentUrl()} shows:\n${screen.slice(0, 1000)}`, { cause });
    });
  return {
    opens: (url: string) => driver.get(url),
    taps: (selector: string) => retry(async () => (await find(selector)).click()),
    types: (selector: string, text: string) =>
      retry(async () => {
        const field = await find(selector);
        await field.sendKeys(Key.chord(Key.CONTROL, 'a'));
        await field.sendKeys(text);
        expect(await field.getProperty('value')).toBe(text);
      }),
    reads: (selector: string): Promise<string> =>
      retry(async () => (await find(selector)).getProperty('value')),
    sees: (selector: string, text: string | RegExp) =>
      retry(async () => expect(await (await find(selector)).getText(), selector).toMatch(text)),
  };
}

test.each(Object.entries(BROWSERS))(
  'in %s, a player searches, calculates, cites, opens the link and goes offline',
  async (_, launch) => {
    const host = await startHost({ [BASE]: (await sharedSite(`bundled ${BASE}`)).out });
    const home = host.origin + BASE;
    const driver = await launch();
    const player = playerIn(driver);
    const seesRolled = (dice: number) =>
      player.sees('[data-ready] output[name="rolled"]', new RegExp(`^${dice}$`));
    async function findsTheRuling() {
      await player.opens(home);
      await player.types('input[type=search]', 'rigging rounded down');
      await player.sees(`a[data-result][href*="${RULING}"]`, 'Half your dice, rounded down');
      await player.taps(`a[data-result][href*="${RULING}"]`);
      await seesRolled(3);
    }

    await findsTheRuling();
    await player.types(DICE, '11');
    await seesRolled(5);

    await player.taps('[data-cite] [value=forms]');
    const [link] = /http\S+rev=\w+/.exec(await player.reads('.cite-forms textarea'))!;
    expect(link).toContain(home + RULING);

    await player.opens(`${home}oak-and-iron/`);
    await player.sees('.save-offline', 'This game:');
    await player.taps('.save-offline button');
    await player.sees('.save-offline', 'Saved on');

    await player.opens(link);
    await seesRolled(5);
    expect(await player.reads(DICE)).toBe('11');

    await driver.executeScript('return navigator.serviceWorker.ready.then(() => true)');
    host.stop();
    await findsTheRuling();
    await player.sees('.offline-copy', 'This copy was saved on');
    await player.types(DICE, '8');
    await seesRolled(4);
    await player.opens(link);
    await seesRolled(5);
    // Never visited, so only the saved game has it.
    await player.opens(`${home}oak-and-iron/shoals/`);
    await player.sees('[data-ready] [data-answer]', /\w/);

    await player.opens(home);
    await player.sees('.game-tiles [data-game="oak-and-iron"]', 'Saved for offline');
    await player.opens(`${home}ww1-battleships/heavy-guns/`);
    await player.sees('main', /This page is not saved[^]*Oak & Iron/);
  },
);
