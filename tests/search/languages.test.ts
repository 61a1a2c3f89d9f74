import { expect, it } from 'vitest';
import { languageModuleSource, loadLanguage } from '../../src/node/search/language.ts';
import { indexOf, searchOf, type Rulings } from './site.ts';

async function siteIn(language: string, rulings: Rulings) {
  const { slugs, offered } = await searchOf(
    await indexOf(rulings, { 'site.yaml': `format: 1\nname: Club\nlanguage: ${language}\n` }),
    language,
  );
  return Object.assign(async (question: string) => (await slugs(question))[0], { offered });
}

it('answers in German, where "die" is filler and "Boot" is no synonym', async () => {
  const first = await siteIn('de', {
    a: ['Wie viele Würfel werfe ich im Sturm?', 'Zwei Würfel.'],
    b: ['Darf ein Drachen über die Straße fliegen?', 'Nein.'],
    c: ['Wann ziehe ich eine Karte?', 'Am Ende des Zuges.'],
    d: ['Was bewirkt die Not?', 'Sie kostet eine Schnur.'],
  });
  expect(await first('mit wie vielen wurfeln bei sturm')).toBe('a');
  expect(await first('fliegt mein Drache über Strassen')).toBe('b');
  expect(await first('wann darf ich Karten ziehen')).toBe('c');
  expect(await first('Sturmwürfel')).toBe('a');
  expect(await first('Zug')).toBe('c');
  expect(await first('Not')).toBe('d');
  expect(await first.offered('was kostet die Rochade im Schach')).toBeUndefined();
});

it('finds a word inside a compound, and a compound by its parts', async () => {
  const first = await siteIn('de', {
    a: ['Wann mache ich einen Rettungswurf?', 'Bei Sturm.'],
    b: ['Wie lang ist die Leine?', 'Zehn Felder.'],
  });
  expect(await first('Wurf')).toBe('a');
  expect(await first('Drachenleine')).toBe('b');
});

it.each([
  ['fr', 'Puis-je relancer les dés ?', "l'adversaire relançait"],
  ['es', '¿Puedo mover la cometa?', 'movimos'],
  ['ru', 'Можно ли перебросить кубик?', 'кубиками'],
])('stems %s', async (language, title, question) => {
  expect(await (await siteIn(language, { a: [title, 'Ok.'], b: ['Xyz?', 'Ok.'] }))(question)).toBe('a');
});

it('answers in Polish, whatever the case ending and without diacritics', async () => {
  const first = await siteIn('pl', {
    a: ['Ile kości rzucam podczas burzy?', 'Dwie kości.'],
    b: ['Czy latawiec może przelecieć nad łąką?', 'Nie.'],
    c: ['Kiedy dobieram kartę?', 'Na końcu tury.'],
    d: ['Co daje my?', 'Jeden sznurek.'],
  });
  expect(await first('iloma koscmi rzucam w burzę')).toBe('a');
  expect(await first('czy moge przeleciec nad laka')).toBe('b');
  expect(await first('kiedy mogę dobierać karty')).toBe('c');
  expect(await first('my')).toBe('d');
  expect(await first('jak działa roszada w szachach')).toBeUndefined();
});

it.each(['ja', 'en'])(
  'finds Japanese, Chinese, Korean and Russian titles on a site in %s',
  async (language) => {
    const first = await siteIn(language, {
      a: ['凧は嵐の中で急降下できますか', 'はい。'],
      b: ['风筝可以重掷骰子吗', '可以。'],
      c: ['연은 언제 착륙합니까', '마지막에.'],
      d: ['Можно ли перебросить кубик?', 'Да.'],
    });
    expect(await first('急降下')).toBe('a');
    expect(await first('重掷骰子')).toBe('b');
    expect(await first('착륙')).toBe('c');
    expect(await first('кубик')).toBe('d');
  },
);

it.each(
  'ar da de-AT el en es fi fr ga hi hu hy id it lt nb ne nl nn no pl PT-br ro ru sr sv ta tr'.split(' '),
)('has a stemmer and stop words for %s', async (tag) => {
  const { stemmer, stopwords } = await loadLanguage(tag);
  expect(stemmer).toBeTypeOf('function');
  expect(stopwords?.length).toBeGreaterThan(10);
});

it('gives the browser an empty module for a language that has no stemmer', () => {
  expect(languageModuleSource('ja')).toBe('export {};');
});
