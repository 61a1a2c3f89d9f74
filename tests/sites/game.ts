import { entry, KITES, type Files } from '../support/content.ts';

export const WITH_HOUSE_RULES = `${KITES}  - { id: club, title: Club rules, authority: house, edition: 2.0 }\n`;

/** The files of `contentWith`'s game "kites" under another id, so that many tests' games fit in one site. */
export function game(id: string, files: Files = {}): Files {
  const all = Object.entries({ 'game.yaml': KITES, 'rulings/dive.mdx': entry(), ...files });
  return Object.fromEntries(
    all.map(([name, content]) => [
      `${id}/${name}`,
      typeof content === 'string' ? content.replace(/^(game|name): kites$/im, `$1: ${id}`) : content,
    ]),
  );
}
