import { expect, test } from 'vitest';
import { BIN } from '../support/cli.ts';
import { contentWith, entry, writeFiles } from '../support/content.ts';
import { startDev } from '../support/dev.ts';

test("dev keeps a club's translation through an edit, and follows changes to it and to the site", async () => {
  const widget = '<DicePool dice="1" hit="4" />\n\n<Open>Wind.</Open>';
  const content = contentWith({ 'words.yaml': 'site:\n  verdict: Entscheidung\n' });
  const { textAt } = await startDev([process.execPath, BIN, 'dev', '--content', content]);
  const page = () => expect.poll(() => textAt('kites/dive/'), { timeout: 40_000, interval: 300 });

  writeFiles(content, { 'kites/rulings/dive.mdx': entry({ verdict: 'Ja, zweimal.' }, widget) });
  await page().toMatch(/Entscheidung.*Ja, zweimal\..*data-widget/s);
  writeFiles(content, {
    'words.yaml': 'site:\n  verdict: Urteil\n  open: Ungeklärt\n',
    'site.yaml': 'format: 1\nname: Drachenclub\n',
  });
  await page().toMatch(/Drachenclub.*Urteil.*Ungeklärt/s);
});
