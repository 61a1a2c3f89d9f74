import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../../problem.ts';
import { clean, limitDepth, setOnce, type Data } from './data.ts';

/** One whole object on the first line, and another after it. */
const JSON_LINES = /^\s*\{[^\n]*\}[ \t]*\n\s*\{/;

function parse(file: string, text: string, firstLine: number): Data[] {
  const top: Data[] = [];
  const open: Data['value'][] = [];
  let key = '';
  const add = (value: Data['value'], line: number): void => {
    const [parent, data] = [open.at(-1) ?? top, { line: firstLine + line, value }];
    if (parent instanceof Map) setOnce(file, parent, key, data);
    else if (Array.isArray(parent)) parent.push(data);
    if (typeof value !== 'string') limitDepth(file, data.line, open.push(value));
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => add(new Map(), line),
      onArrayBegin: (_offset, _length, line) => add([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (key = clean(name).trim()),
      onLiteralValue: (value, _offset, _length, line) => add(clean(String(value ?? '')), line),
      onError: (code, offset, length, line) => {
        const cut = !text.slice(offset + length).trim() && open.length > 0;
        const cause = printParseErrorCode(code)
          .replace(/\B(?=[A-Z])/g, ' ')
          .toLowerCase();
        throw new InputError(
          `${file}:${firstLine + line}: this is not valid JSON (${cause}).`,
          cut
            ? 'It seems to be cut short. Download or export it again.'
            : 'Fix that line, or export the file again.',
        );
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return top;
}

export function readJson(file: string, text: string): Data {
  const value = JSON_LINES.test(text)
    ? text.split('\n').flatMap((line, index) => parse(file, line, index + 1))
    : parse(file, text, 1);
  return value.length === 1 && value[0] ? value[0] : { line: 1, value };
}
