import type { JSX } from 'preact';
import type { Table, TableCell } from '../../../core/widgets/index.ts';
import type { DiagramProps } from '../diagrams/props.ts';

export default function TableView({
  diagram: { head, across, rows },
  set,
}: DiagramProps<Table>): JSX.Element {
  return (
    <table class="w-lookup">
      <thead>
        {across && (
          <tr class="w-across">
            <td />
            <th scope="col" colSpan={head.length - 1}>
              {across}
            </th>
          </tr>
        )}
        <tr>{head.map((text) => (text ? <th scope="col">{text}</th> : <td />))}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((entry, column) => {
              const cell: TableCell = typeof entry === 'string' ? { text: entry } : entry;
              const { text, tone, current, set: change } = cell;
              const Element = column ? 'td' : 'th';
              return (
                <Element
                  scope={column ? undefined : 'row'}
                  class={tone && `w-toned w-${tone}`}
                  aria-current={current ? 'true' : undefined}
                >
                  {change ? (
                    <button type="button" onClick={() => set(change)}>
                      {text}
                    </button>
                  ) : (
                    text
                  )}
                </Element>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
