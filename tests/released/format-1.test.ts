// fixtures/format-1 is a club's folder that uses every file, field and element of format 1. Never edit it.
import { cpSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { casebook } from '../support/cli.ts';
import { folderWith } from '../support/content.ts';
import { lostFrom, shapeLines } from './surface.ts';

// A copy, so that this repository's history plays no part.
const club = folderWith();
cpSync(path.join(import.meta.dirname, 'fixtures/format-1'), club, { recursive: true });

const run = async (line: string) => casebook(line.split(' '), club);
const printed = async (line: string) => JSON.parse((await run(line)).stdout);
const api = (name: string) => JSON.parse(readFileSync(path.join(club, 'dist/api/v1', name), 'utf8'));

let built: Awaited<ReturnType<typeof run>>;
beforeAll(async () => {
  built = await run('build --site https://club.example/');
});

test('it loads whole and builds, with no error or warning', () => {
  expect(built).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('10 rulings in 2 games'),
  });
});

test('its addresses and the revisions that links cite are as they were', () => {
  const files = globSync('**/*.{html,xml,json}', { cwd: path.join(club, 'dist') });
  const rulings: { url: string; revision: string }[] = api('rulings.json');
  const offered = [
    ...files.map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`),
    ...rulings.map(({ url, revision }) => `${url}?rev=${revision}`),
  ];
  expect(lostFrom('addresses.txt', offered)).toEqual([]);
});

test('its record of an import still tells which rulings came from the document', async () => {
  const { documents } = await printed('import boats-faq.txt --game boats --dry-run --json');
  expect(documents).toMatchObject([{ created: [], gone: [], conflicts: [], unchanged: { length: 2 } }]);
});

test("the API, an export and an import's report keep their fields", async () => {
  const offered = [
    ...shapeLines('api/rulings', api('rulings.json')),
    ...shapeLines('api/ruling', api('rulings/kites/dive.json')),
    ...shapeLines('api/games', api('games.json')),
    ...shapeLines('export', await printed('export')),
    ...shapeLines('import', await printed('import boats-faq.txt --game barges --dry-run --json')),
    ...shapeLines('import', await printed('import boats-faq.txt --game boats --dry-run --json')),
    ...shapeLines('import', await printed('import missing.txt --game boats --json')),
  ];
  expect(lostFrom('json.txt', offered)).toEqual([]);
});
