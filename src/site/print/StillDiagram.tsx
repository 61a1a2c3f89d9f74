// A diagram with nothing to press. Its caption is dropped, since it says how to operate it.
import type { JSX } from 'preact';
import type { Diagram, Table, Tag } from '../../core/widgets/index.ts';
import { Tags } from '../calculators/diagrams/Tags.tsx';
import { DiceRow } from '../calculators/Die.tsx';
import GridView from '../calculators/parts/grid.tsx';
import SceneView from '../calculators/parts/scene.tsx';

type Pair = [label: string, value: JSX.Element | string];

const set = (): void => undefined;

function Pairs({ title, pairs }: { readonly title?: string; readonly pairs: readonly Pair[] }): JSX.Element {
  return (
    <>
      {title && <i>{title}</i>}
      <dl class="pairs">
        {pairs.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function joined(first: string | number | undefined, tags: readonly Tag[] = []): string {
  return [first ?? [], tags.map(({ text }) => text)].flat().join(', ');
}

function StillTable({ head, rows }: Table): JSX.Element {
  return (
    <div class="table-scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>{head.map((text) => (text ? <th>{text}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{typeof cell === 'string' ? cell : cell.text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function StillDiagram({ diagram }: { readonly diagram: Diagram }): JSX.Element {
  switch (diagram.kind) {
    case 'table':
      return <StillTable {...diagram} />;
    case 'tray':
      return <Pairs pairs={diagram.rows.map(({ label, dice }) => [label, <DiceRow dice={dice} />])} />;
    case 'turns':
      return (
        <Pairs
          title={diagram.title}
          pairs={diagram.turns.map(({ label, value, tags }) => [label, joined(value, tags)])}
        />
      );
    case 'timeline': {
      const stages = diagram.stages.map(({ label, note, tags, current }): Pair => [
        current ? `▸ ${label}` : label,
        joined(note, tags),
      ]);
      return <Pairs title={diagram.title} pairs={stages} />;
    }
    default:
      return (
        <div class="still-board" inert>
          {diagram.kind === 'grid' ? <GridView {...{ diagram, set }} /> : <SceneView {...{ diagram, set }} />}
          <Tags tags={diagram.legend} />
        </div>
      );
  }
}
