import { expect, test } from 'vitest';
import { readBody } from '../../src/core/markdown/body.ts';

const causes = (body: string) =>
  readBody(body, 'kites/dive')
    .faults.map(({ cause }) => cause)
    .join('\n');

test.each([
  ['import fs from "node:fs"', 'cannot import or export'],
  ['export const x = 1', 'cannot import or export'],
  ['{6 * 7}', 'expression in braces'],
  ['It is {6 * 7} now.', 'expression in braces'],
  ['| a |\n| - |\n| {1} |', 'expression in braces'],
  ['<Note title={1}>x</Note>', 'must be plain text'],
  ['<Note {...process.env}>x</Note>', 'cannot take an expression'],
  ['<Note onclick="x()">x</Note>', 'has no attribute "onclick"'],
  ['<Note set:html="<b>">x</Note>', 'has no attribute "set:html"'],
  ['<script>x</script>', 'Unknown element <script>'],
  ['<constructor />', 'Unknown element <constructor>'],
  ['<Note.name />', 'Unknown element'],
  ['<>x</>', 'Unknown element'],
  ['<Widget />', 'needs "use"'],
  ['<Widget use="a">x</Widget>', 'takes no content'],
  ['See <Open>this</Open> here.', 'cannot stand inside a sentence'],
  ['[x](javascript:alert(1))', 'is not allowed'],
  ['[x](JAVA&#x53;CRIPT:alert(1))', 'is not allowed'],
  ['[x](java&#9;script:alert(1))', 'is not allowed'],
  ['[x]\n\n[x]: data:text/html,hi', 'is not allowed'],
  ['[x](//other.example/)', 'is not allowed'],
  ['[x](../../../secret)', 'leaves the content folder'],
  ['[x](%2e%2e/%2e%2e/%2e%2e/secret)', 'leaves the content folder'],
  ['![x](../../../secret.png)', 'leaves the content folder'],
  ['![x](https://other.example/x.png)', 'not in the content folder'],
  ['![x](drawing.svg)', 'not a kind of picture'],
  [`${'> '.repeat(70)}x`, 'nested more than 60 levels'],
])('%j is refused', (body, cause) => {
  expect(causes(body)).toContain(cause);
});

test.each([
  'Braces \\{like this} and 2 \\< 3, `{code}` and ~~old~~ text.',
  '```js\nimport x from "y"\n```',
  '<Open>One line.</Open>',
  '<Rule name="Diving">\n\n- A list\n\n</Rule>',
  '[a](https://example.org/) [b](mailto:club@example.org) [c](../loop/?dice=3#why) [d](/kites/) x<sup>2</sup>',
])('%j is allowed', (body) => {
  expect(causes(body)).toBe('');
});
