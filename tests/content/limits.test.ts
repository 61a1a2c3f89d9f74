import { expect, test } from 'vitest';
import { readBody } from '../../src/core/markdown/body.ts';
import { bodyLimitFault, markdownLimitFault } from '../../src/core/markdown/limits.ts';

const MARKS = 'One paragraph is over the limit of 5,000 brackets and emphasis marks.';
const ESCAPES = 'One paragraph is over the limit of 20,000 escaped characters.';
const DEEP = 'The text is nested more than 60 levels deep.';

test.each([
  ['brackets', '[hit] '.repeat(30_000), MARKS],
  ['half-escaped brackets', '\\[hit] '.repeat(30_000), MARKS],
  ['escaped brackets', '\\[hit\\] '.repeat(30_000), ESCAPES],
  ['products', '2*3 '.repeat(30_000), MARKS],
  ['products on wrapped lines', '2*3\n'.repeat(30_000), MARKS],
  ['products in a quotation', '> 2*3\n'.repeat(30_000), MARKS],
  ['one run of stars', `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`, MARKS],
  ['quotations', `${'>'.repeat(3000)} a`, DEEP],
  ['lists', `${'- '.repeat(3000)}a`, DEEP],
  ['elements', `${'<sup>'.repeat(100)}a${'</sup>'.repeat(100)}`, DEEP],
])('too many %s are refused at their line', (_, text, cause) => {
  expect(readBody(`Fine.\n\n${text}`, 'kites/dive').faults).toMatchObject([{ line: 3, cause }]);
});

test('nesting that overflows the parser is refused as too deep', () => {
  const body = `${'<Note>\n'.repeat(5000)}a\n${'</Note>\n'.repeat(5000)}`;
  expect(readBody(body, 'kites/dive').faults).toMatchObject([{ cause: DEEP }]);
});

test('list items are limited in an entry, and not in a document that is parsed in parts', () => {
  const list = '- a\n'.repeat(10_001);
  expect(bodyLimitFault(list)).toMatchObject({ line: 10_001 });
  expect(markdownLimitFault(list)).toBeUndefined();
});

test.each([
  ['a paragraph at the limit', '[hit] '.repeat(5000)],
  ['many paragraphs', '**Hit** on [4]\n\n'.repeat(6000)],
  ['a tight list', '- **Hit** on [4]\n'.repeat(6000)],
  ['a long table', `Roll | Result\n-- | --\n${'[4] | **Hit**\n'.repeat(6000)}`],
  ['fenced code', `\`\`\`\n${'>'.repeat(99)}${'[4]*'.repeat(6000)}\n\`\`\``],
  ['underscores inside words', 'long_bow '.repeat(6000)],
  ['a long divider', '- '.repeat(80)],
])('%s is within the limits', (_, text) => {
  expect(bodyLimitFault(text)).toBeUndefined();
});
