import { previewImageRoute } from '../../core/content/publish/preview-image.ts';
import { lightColour, siteAccent, type PageAccent } from '../../core/content/theme.ts';
import type { Casebook } from '../../core/content/types.ts';
import { standingLine, standingWarning } from '../../core/content/publish/standing-words.ts';
import type { PreviewText } from './layout.ts';

/** The Open Graph images shown in link previews, by path within the site. */
export async function previewImages({ site, words, games, rulings }: Casebook): Promise<Map<string, Buffer>> {
  const { drawPreview } = await import('./draw.ts');
  const files = new Map<string, Buffer>();
  const add = async (
    accent: PageAccent,
    choices: PreviewText[],
    game?: string,
    ruling?: string,
  ): Promise<void> => {
    const name = previewImageRoute(rulings.length, game, ruling).slice(1);
    if (!files.has(name)) files.set(name, await drawPreview(lightColour(site, accent), choices));
  };

  const general = [
    { label: site.name, heading: words.site.homeHeading },
    { heading: words.site.homeHeading },
  ];
  await add(siteAccent(site) ?? 'amber', [
    { label: site.name, heading: words.site.homeHeading, panel: site.description },
    ...general,
  ]);
  for (const { id, name, accent } of games) {
    const ofGame = [{ label: site.name, heading: name, panel: words.site.homeHeading }, ...general];
    await add(accent, ofGame, id);
    for (const ruling of rulings.filter(({ game }) => game === id)) {
      const text = {
        heading: ruling.title,
        // A preview is read at a glance, so a ruling that no longer holds shows a warning in place of its verdict.
        panel: standingWarning(ruling, words) || ruling.verdict,
        footer: standingLine(ruling, words),
      };
      const choices = [
        { ...text, label: `${name} · ${site.name}` },
        text,
        { label: name, heading: text.heading, footer: text.footer },
      ];
      await add(accent, [...choices, ...ofGame], id, ruling.id);
    }
  }
  return files;
}
