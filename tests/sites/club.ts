// A club's folder with all that it can customise: a logo, a colour, links, pages and widgets.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { clubWith, GUSTS } from '../club/club.ts';
import { ROOT } from '../support/cli.ts';
import { entry } from '../support/content.ts';
import { SAMPLERS } from './samplers.ts';

const picture = new PNG({ width: 72, height: 72 });
const PICTURE = PNG.sync.write(Object.assign(picture, { data: picture.data.fill(150) }));
const LINKS = 'See [[drift]] and [[Gust]], not \\[\\[this]].\n\n![A kite](kite.png)';
const BLOWN = GUSTS.replace("id: 'gusts'", "id: 'blown'").replace(/title: '.*?'/, 'title');

export const clubFolder = () =>
  clubWith({
    'content/site.yaml': `name: Harbour Gamers\nlogo: logo.png\ncolour: #FFD400\nlinks:\n  - { text: League, to: /pages/league/ }\n  - { text: Forum, to: "https://forum.example/" }\n`,
    'content/logo.png': PICTURE,
    'content/kites/glossary.yaml': '- term: Gust\n  definition: A push of wind.\n',
    'content/kites/rulings/dive.mdx': entry({}, LINKS),
    'content/kites/rulings/kite.png': PICTURE,
    'content/pages/kite.png': PICTURE,
    'content/pages/league.mdx': `---\ntitle: League rules\n---\n${LINKS}\n\n<Note>Be kind.</Note>\n`,
    'content/pages/about.mdx': readFileSync(path.join(ROOT, 'content/pages/about.mdx')),
    'content/kites/rulings/blown.mdx': entry({ title: 'Blown away?' }, '<Widget use="blown" />'),
    ...SAMPLERS,
    'widgets/words.json': '{ "title": "Blown how far?" }',
    'widgets/shared/title.ts': "import words from '../words.json';\nexport const { title } = words;",
    'widgets/blown.ts': `import { title } from './shared/title.ts';\n${BLOWN}`,
  });
