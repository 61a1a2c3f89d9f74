// A site with no phases, repository or address, and a wide logo.
import { PNG } from 'pngjs';
import { contentWith, entry, KITES } from '../support/content.ts';
import { game } from './game.ts';

export const plainContent = () =>
  contentWith({
    'site.yaml': 'name: Harbour Tabletop Gamers\nlogo: logo.png\n',
    'logo.png': PNG.sync.write(new PNG({ width: 400, height: 80 })),
    'kites/game.yaml': 'name: Kites\nsources: [{ id: faq, title: Kites FAQ, authority: official }]\n',
    ...game('boats', {
      'game.yaml': KITES.replace(/^phases: .*\n/m, ''),
      'rulings/dive.mdx': undefined,
      'rulings/long.mdx': entry({ title: 'Shaken?' }, '<Widget use="disordered-and-shaken" />'),
      'rulings/half.mdx': entry({ title: 'Halved?' }, '<Widget use="targeted-attack-dice" />'),
    }),
  });
