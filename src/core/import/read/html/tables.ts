/** A table may hold figures, or questions beside their answers, or only lay out the page. */
import type { Element } from 'hast';
import { defaultHandlers, type Handle, type State } from 'hast-util-to-mdast';
import { ANSWER_MARKER, QUESTION_MARKER } from '../../markers.ts';
import { atLine, paragraph } from '../../tree.ts';
import type { Block, LeftOut } from '../../types.ts';
import { childrenNamed, holds, lineIn, textIn } from './elements.ts';
import { asHeading, asks, flow, marked } from './pairs.ts';

type Row = Element[];

function rowsOf(table: Element): Row[] {
  return childrenNamed(table, /^t(?:head|body|foot)$/)
    .flatMap((group) => childrenNamed(group, /^tr$/))
    .map((row) => childrenNamed(row, /^t[hd]$/))
    .filter((row) => row.some((cell) => textIn(cell)));
}

function isOnly(marker: RegExp, cell: Element | undefined): boolean {
  const text = cell
    ? `${textIn(cell)
        .replace(/[:.]$/, '')
        .replace(/(?<=question|answer)s$/i, '')}:`
    : '';
  return marker.exec(`${text} ?`)?.[0].trim() === text;
}

/** A cell before the question names its subject, and any other follows the answer under its column's name. */
function readRow(state: State, row: Row, question: number, answer: number, names: string[]): Block[] {
  const cells = row.map((cell) => flow(state, cell));
  if (row.length === 1) return asHeading(cells[0] ?? [], 5);
  const subject = row.findIndex((cell, column) => column < question && /\p{L}{2}/u.test(textIn(cell)));
  const others = row.flatMap((cell, column) => {
    if ([subject, question, answer].includes(column) || !textIn(cell)) return [];
    return atLine(paragraph(`(${[names[column], textIn(cell)].filter(Boolean).join(': ')})`), lineIn(cell));
  });
  return [
    ...asHeading(cells[subject] ?? [], 6),
    ...marked('Q', cells[question] ?? []),
    ...marked('A', cells[answer] ?? []),
    ...others,
  ];
}

export function tableHandler(leftOut: LeftOut[]): Handle {
  return (state, table) => {
    const rows = rowsOf(table);
    const [header = [], ...body] = rows;
    const caption = childrenNamed(table, /^caption$/).flatMap((node) => flow(state, node));
    const question = header.findIndex((cell) => isOnly(QUESTION_MARKER, cell));
    const answer = header.findIndex(
      (cell) => isOnly(ANSWER_MARKER, cell) || /^rulings?$/i.test(textIn(cell)),
    );
    if (question >= 0 && answer >= 0 && body.some((row) => textIn(row[question] ?? table).includes(' '))) {
      const names = header.map(textIn);
      leftOut.push({
        line: lineIn(table),
        reason: 'the header of a table of questions',
        text: names.join(' '),
      });
      return [
        ...asHeading(caption, 5),
        ...body.flatMap((row) => readRow(state, row, question, answer, names)),
      ];
    }
    if (question === 0 && body.some(([first]) => isOnly(ANSWER_MARKER, first))) {
      return rows.flatMap((row) => {
        const marker = isOnly(QUESTION_MARKER, row[0]) ? 'Q' : isOnly(ANSWER_MARKER, row[0]) && 'A';
        const blocks = row.slice(marker ? 1 : 0).flatMap((cell) => flow(state, cell));
        return marker ? marked(marker, blocks) : blocks;
      });
    }
    const asking = rows.filter(([first, ...rest]) => first && rest.length === 1 && asks(textIn(first)));
    if (asking.length * 2 > rows.length)
      return [...asHeading(caption, 5), ...rows.flatMap((row) => readRow(state, row, 0, 1, []))];
    const layout = rows.every((row) => row.length === 1) || holds(table, /^(?:table|h[1-6]|dl|details)$/);
    if (layout) return [...caption, ...rows.flat().flatMap((cell) => flow(state, cell))];
    return [
      ...caption,
      defaultHandlers.table(state, { ...table, children: childrenNamed(table, /^t/) }) as Block,
    ];
  };
}
