import path from 'node:path';
import { clubFolder } from './club.ts';
import { featuresContent } from './features.ts';
import { germanClub } from './german.ts';
import { plainContent } from './plain.ts';
import { publishedContent } from './published.ts';

const ownWidgets = (club: string) => [
  '--content',
  path.join(club, 'content'),
  '--widgets',
  path.join(club, 'widgets'),
];

/** The sites that tests share. Each function writes a site's content, and returns the options that build it. */
export const SITES = {
  'bundled /': () => ['--content', 'content'],
  'bundled /club/wiki/': () => ['--content', 'content', '--base', '/club/wiki/'],
  'published /': () => ['--content', publishedContent(), '--site', 'https://club.example/'],
  'published /club/wiki/': () => [
    '--content',
    publishedContent(),
    '--site',
    'https://club.example/club/wiki/',
  ],
  features: () => ['--content', featuresContent(), '--base', '/club/'],
  plain: () => ['--content', plainContent()],
  german: () => [...ownWidgets(germanClub()), '--site', 'https://club.example/'],
  club: () => [...ownWidgets(clubFolder()), '--site', 'https://club.example/wiki/'],
};

/** Where the `bundled` and `published` sites are served: at the root, and under a sub-path. */
export const BASES = ['/', '/club/wiki/'] as const;
