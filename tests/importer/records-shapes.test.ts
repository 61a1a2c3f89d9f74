import { expect, test } from 'vitest';
import { records } from './records-helpers.ts';

const TOW = 'A tug tows one barge at a time.';
const TOLL = 'The toll is paid before the lock opens.';
const ASK = 'May a tug tow two barges?';
const WHO = 'Who pays the toll?';
const CARD = 'Move a barge one space down the river.';
const FIXED = 'Move a barge one space up the river.';

const asked = (about = '') => [about, ASK, TOW];
const stated = (about = 'Tug', text = TOW) => [about, '', text];

test.each([
  ['wrapper keys', { result: { data: { json: [{ question: ASK, answer: TOW }] } } }, [asked()]],
  ['a key that all records share', { riverRules: { children: [{ q: ASK, a: TOW }] } }, [asked()]],
  ['the name of the document', { title: 'River Traders', faq: [{ q: ASK, a: TOW }] }, [asked()]],
  [
    'the name and version of the document',
    { name: 'River Traders', version: 2, faq: [{ q: ASK, a: TOW }] },
    [asked()],
  ],
  [
    'the description of the document',
    { description: 'These are all our house rules.', rules: [{ title: 'Tug', text: TOW }] },
    [stated()],
  ],
  ['messages in a browser extension', { faq_q1: { message: ASK }, faq_a1: { message: TOW } }, [asked()]],
  [
    'errata that give the whole text',
    [{ name: 'Tug', cost: 1, errata: { card_text: FIXED } }],
    [stated('Tug', FIXED)],
  ],
  [
    'a ruling that replaces another',
    [{ card: 'Tug', old_ruling: TOLL, ruling: TOW }],
    [stated('Tug', `${TOW} ${TOLL}`)],
  ],
  ['keys with an id and a name', { '1042|Tug': [TOW, TOLL] }, [stated(), stated('Tug', TOLL)]],
  [
    'a language as the field, beside a colour',
    { Tug: { english: TOW, ink: 'red' }, Lock: { english: TOLL, ink: 'blue' } },
    [stated(), stated('Lock', TOLL)],
  ],
  [
    'cards that a ruling lists as records',
    [{ question: ASK, answer: TOW, cards: [{ id: 'x1', slug: 'tug', name: 'Tug' }] }],
    [asked('Tug')],
  ],
  [
    'rulings keyed by the code of a card',
    { cards: [{ code: '01001', name: 'Tug', text: CARD }], faq: { '01001': [TOW] } },
    [stated()],
  ],
  [
    'a card with questions and errata',
    [{ name: 'Tug', text: CARD, cost: 2, question: ASK, answer: TOW, errata: FIXED }],
    [asked('Tug'), stated('Tug', FIXED)],
  ],
  [
    'cards with lists of clarifications and errata',
    {
      cards: [
        { fullName: 'Tug - Old Hand', name: 'Tug', fullText: CARD, clarifications: [TOW], errata: [TOLL] },
      ],
    },
    [stated('Tug - Old Hand'), stated('Tug - Old Hand', TOLL)],
  ],
  [
    'a headless CMS',
    {
      data: [
        {
          id: 3,
          attributes: {
            question: ASK,
            answer: TOW,
            card: { data: { id: 9, attributes: { title: 'Tug' } } },
          },
        },
      ],
    },
    [asked('Tug')],
  ],
  [
    'cards whose long text is the clarification',
    {
      Tug: { name: 'Tug', description: 'Move a barge.', extra: `${TOW} ${TOLL}` },
      Raft: { name: 'Raft', description: 'It floats.', extra: TOLL },
    },
    [stated('Tug', `${TOW} ${TOLL}`), stated('Raft', TOLL)],
  ],
  [
    'a list of notes beside the text',
    [{ name: 'Tug', text: CARD, notes: [TOW, TOLL] }],
    [stated(), stated('Tug', TOLL)],
  ],
  [
    'several tables',
    {
      version: 2,
      faq: [{ question: ASK, answer: TOW }],
      house_rules: [{ name: 'Lock', description: TOLL }],
      errata: [{ card: 'Tug', from: CARD, to: FIXED }],
    },
    [asked(), stated('Lock', TOLL), stated('Tug', `${FIXED} ${CARD}`)],
  ],
  [
    'a change of a few words',
    [{ card: 'Tug', from: 'Cost 2', to: 'Cost 3' }],
    [stated('Tug', 'Cost 3 Cost 2')],
  ],
  [
    'records that have only a text among those that ask',
    [{ question: ASK, answer: TOW }, { text: TOLL }],
    [asked(), stated('', TOLL)],
  ],
  ['new before old', [{ card: 'Tug', newText: FIXED, oldText: CARD }], [stated('Tug', `${FIXED} ${CARD}`)]],
  [
    'sections with an introduction',
    {
      sections: [
        { title: 'Towing', description: 'All about tugs and what they pull.', items: [{ q: ASK, a: TOW }] },
        { title: 'Locks', description: 'All about the locks on the river.', items: [{ q: WHO, a: TOLL }] },
      ],
    },
    [asked('Towing'), ['Locks', WHO, TOLL]],
  ],
  [
    'a translation bundle with numbered keys',
    { nav: { home: 'Home' }, faq: { title: 'FAQ', q1: ASK, a1: TOW, q2: WHO, a2: TOLL } },
    [asked(), ['', WHO, TOLL]],
  ],
  [
    'a flat translation bundle',
    {
      'faq.title': 'FAQ',
      'faq.tow.question': ASK,
      'faq.tow.answer': TOW,
      'faq.toll.question': WHO,
      'faq.toll.answer': TOLL,
    },
    [asked(), ['', WHO, TOLL]],
  ],
  [
    'a translation bundle with slugs',
    {
      en: { faq: { towTwo: { q: ASK, a: TOW }, 'who-pays': { q: WHO, a: TOLL } } },
    },
    [asked(), ['', WHO, TOLL]],
  ],
  [
    'fields in two languages',
    [{ question: { de: 'Zwei Kähne?', en: ASK }, answer: { de: 'Nein.', en: TOW } }],
    [asked()],
  ],
  [
    'names in two languages',
    [{ question_de: 'Zwei Kähne?', answer_de: 'Nein.', question_en: ASK, answer_en: TOW }],
    [['', 'Zwei Kähne?', 'Nein.'], asked()],
  ],
  [
    'a schema.org FAQPage',
    {
      '@context': 'https://schema.org',
      '@type': 'FAQPage',
      mainEntity: [
        { '@type': 'Question', name: ASK, acceptedAnswer: { '@type': 'Answer', text: `<p>${TOW}</p>` } },
      ],
    },
    [asked()],
  ],
  [
    'WordPress posts',
    [{ id: 5, slug: 'tow', title: { rendered: ASK }, content: { rendered: `<p>${TOW}</p>` } }],
    [asked()],
  ],
  ['rule numbers as keys', { errata: { '4.2': TOW, '4.3': TOLL } }, [stated('4.2'), stated('4.3', TOLL)]],
  ['numbered names as keys', { 'Rule 4': TOW, 'Rule 5': TOLL }, [stated('Rule 4'), stated('Rule 5', TOLL)]],
  ['numbered fields', { rule1: TOW, rule2: TOLL }, [stated(''), stated('', TOLL)]],
  [
    'a deleted record',
    [
      { q: ASK, a: TOW, deleted: false },
      { q: WHO, a: TOLL, deleted: true },
    ],
    [asked()],
  ],
  [
    'linked names, symbols and reference codes',
    { Tug: ['Pay {T} and {tap} to pass {Old Mill}. [JB 20240831-2] [FAQ 2.1]'] },
    [stated('Tug', 'Pay {T} and {tap} to pass Old Mill. Source: [JB 20240831-2] [FAQ 2.1]')],
  ],
])('the rulings are found with %s', async (_, data, rows) => {
  expect((await records('json', data)).rows).toEqual(rows);
});

test('among many cards, one that is called "Question" is a card', async () => {
  const names = [...'ABCDEFGHIJKLMNOPQRSTUV'].map((letter) => `Barge ${letter}${letter}`).concat('Question');
  const { rows } = await records(
    'json',
    Object.fromEntries(names.map((name) => [name, [`${name} floats.`]])),
  );
  expect(rows).toEqual(names.map((name) => stated(name, `${name} floats.`)));
});

test.each([
  [10, 11],
  [2, 1],
])('with %i bare texts beside a list of questions, the file has %i rulings', async (length, total) => {
  const changes = Array.from({ length }, (_, at) => ({ text: `Lock ${at + 1} now costs one coin less.` }));
  const { rows, leftOut } = await records('json', { faq: [{ q: ASK, a: TOW }], changes });
  expect(rows).toHaveLength(total);
  expect(leftOut.map(({ text }) => text)).toEqual(total === 1 ? ['changes.text (2)'] : []);
});

test('a short code stands in for the card, with one notice and no doubt', async () => {
  const { drafts, notices } = await records('json', [
    { card_number: 'RV01-004', question: ASK, answer: TOW },
    { card_number: 'RV01-005', question: WHO, answer: TOLL },
  ]);
  expect(drafts).toMatchObject([
    { cards: ['RV01-004'], doubts: [] },
    { cards: ['RV01-005'], doubts: [] },
  ]);
  expect(notices).toEqual([expect.stringContaining('codes such as RV01-004')]);
});

test('a subject that is spread over several short fields gives a keyword from each', async () => {
  const { drafts } = await records('json', [
    { type: 'Boat', subtype: 'Steam', ruling: TOW },
    { type: 'Lock', notSubtype: 'Tidal', ruling: TOLL },
    { effects: 'Drift', ruling: FIXED },
  ]);
  expect(drafts.map(({ cards, tags }) => [...cards, ...tags])).toEqual([
    ['Boat', 'Steam'],
    ['Lock'],
    ['Drift'],
  ]);
});

test.each([
  ['the same in every record', ['River Traders', 'River Traders', 'River Traders']],
  ['the kind of ruling', ['FAQ', 'Errata', 'FAQ']],
])('a short field that is %s is no subject', async (_, types) => {
  const { drafts } = await records(
    'json',
    [TOW, TOLL, FIXED].map((ruling, at) => ({ type: types[at], ruling })),
  );
  expect(drafts.flatMap(({ cards, tags }) => [...cards, ...tags])).toEqual([]);
});

test('one language of a file can be skipped', async () => {
  const data = { de: [{ q: 'Zwei Kähne?', a: 'Nein.' }], en: [{ q: ASK, a: TOW }] };
  expect((await records('json', data, { de: 'skip' })).rows).toEqual([asked()]);
});

test('a section is no card', async () => {
  const data = ['Towing', 'Locks'].map((category) => ({
    category,
    questions: [{ q: `What of ${category}?`, a: `See ${category}.` }],
  }));
  expect((await records('json', data)).drafts).toMatchObject([
    { path: [{ text: 'Towing' }], cards: [] },
    { path: [{ text: 'Locks' }], cards: [] },
  ]);
});

test('the keeper can give any field a meaning', async () => {
  const data = [{ boat: 'Tug', left: TOW, right: TOLL, notes: 'Ask again in spring.', flag: 'Towing' }];
  const fields = { boat: 'subject', left: 'answer', right: 'note', notes: 'skip', flag: 'keywords' };
  const { rows, drafts } = await records('json', data, fields);
  expect(rows).toEqual([stated('Tug', `${TOW} Right: ${TOLL}`)]);
  expect(drafts[0].tags).toEqual(['Towing']);
});
