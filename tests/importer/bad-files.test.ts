import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/problem.ts';
import { docx, para, pdf, read, run, zip } from './documents.ts';

const word = docx(para(run('Q: May I row? A: No.')));
const page = [['Q: May I row? A: No.', 50, 150]];
const oldOffice = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const key = `<${'ab'.repeat(32)}>`;
const password = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<00> <00>]`;

/** Packs to enough bytes that it could hold 300 MB. */
const bulk = Array.from({ length: 200_000 }, (_, index) => (index * index).toString(36)).join('');

function declaring(size, file) {
  file.writeUInt32LE(size, file.indexOf('PK\x01\x02') + 24);
  return file;
}

test.each([
  ...['txt', 'html', 'pdf', 'docx', 'xlsx', 'csv', 'json', 'yaml'].map((type) => [
    `a.${type}`,
    'is empty',
    '',
  ]),
  ['a.json', 'is not a text file', Buffer.from('7f454c46020101000000000000000000', 'hex')],
  ['a.pdf', 'is a picture', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['a.pdf', 'probably a scan', pdf([[]])],
  ['a.pdf', 'password', pdf([page], password)],
  ['a.pdf', 'cut short', pdf([page]).subarray(0, 500)],
  ['a.pdf', '2,000 pages', pdf(Array.from({ length: 2001 }, () => []))],
  ['a.pdf', 'text under a .pdf name', 'Not found'],
  ['a.docx', 'cut short', word.subarray(0, 150)],
  ['a.docx', 'damaged', zip({ 'word/document.xml': '<w:document' })],
  ['a.docx', 'password', Buffer.concat([oldOffice, Buffer.from('EncryptedPackage', 'utf16le')])],
  ['a.docx', '200 MB unpacked', declaring(300e6, zip({ 'word/document.xml': bulk }))],
  ['a.xlsx', '200 MB unpacked', declaring(300e6, zip({ 'xl/workbook.xml': bulk }))],
  ['a.xlsx', 'damaged', declaring(10, zip({ 'xl/workbook.xml': 'x'.repeat(1e5) }))],
  ['a.xls', 'old Word or Excel', oldOffice],
  ['a.doc', 'Rich Text', String.raw`{\rtf1 Hello}`],
  ['a.odt', 'OpenDocument', zip({ 'content.xml': '' })],
  ['a.zip', 'an archive', zip({ 'faq.txt': 'Hello' })],
  ['a.html', 'nested too deeply', '<div>'.repeat(5000)],
  ['a.html', 'nested too deeply', `${'<b>'.repeat(5000)}Hello`],
  ['a.md', 'nested more than', `${'> '.repeat(5000)}Hello`],
  ['a.md', 'a.md:3: One paragraph is over the limit', `# Dice\n\n${'[oar] '.repeat(30_000)}`],
  ['a.md', 'over the limit of 500 kB', 'row '.repeat(200_000)],
  ['a.bbcode', 'nested too deeply', `${'[b]'.repeat(5000)}Hello${'[/b]'.repeat(5000)}`],
  ['a.wiki', 'nested too deeply', `${'{{a|'.repeat(5000)}Hello`],
  ['a.txt.gz', '50 MB unpacked', gzipSync(Buffer.alloc(51e6, 'a'), { level: 1 })],
  ['a.txt.gz', 'cut short', gzipSync('Q: May I row? A: No.').subarray(0, 20)],
  ['a.html', '20,000 rulings', '<p><b>May I row?</b><br>No.'.repeat(20_001)],
  ['a.html', '20,000 rulings', '<p>Q: May I row? A: No.'.repeat(20_001)],
  ['a.html', 'no text of its own', '<div id="app"></div><script src="app.js"></script>'],
])('%s is refused with "%s"', async (name, cause, data) => {
  const fault = await read(name, data).catch((thrown) => thrown);
  expect(fault).toBeInstanceOf(InputError);
  expect(fault.message).toContain(name);
  expect(fault.message).toContain(cause);
});

test.each([
  ['a.pdf', word],
  ['a.docx', pdf([page])],
  ['a.doc', '<html><p>Q: May I row? A: No.'],
  ['standard input', '[{"question": "May I row?", "answer": "No."}]'],
  ['a.jsonl', '{"q": "May I row?", "a": "No."}\n{"q": "May I sail?"}\n'],
  ['standard input', 'Question;Answer\nMay I row?;No.\n'],
  ['standard input', '- q: May I row?\n  a: No.\n'],
])('%s is read by what it holds', async (name, data) => {
  expect((await read(name, data)).rulings).toEqual(['May I row? | No.']);
});
