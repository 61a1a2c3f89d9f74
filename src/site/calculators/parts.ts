// The parts of the view that only some widgets draw. A page downloads those that it needs.
import type { ComponentType } from 'preact';
import type {
  Diagram,
  DiceInput,
  Input,
  ListInput,
  Odds,
  RecordInput,
  Result,
} from '../../core/widgets/index.ts';
import type { State } from '../../core/widgets/state.ts';
import type { DiagramProps } from './diagrams/props.ts';
import type { FieldProps } from './fields/field.ts';

type PartProps = { [Kind in Diagram['kind']]: DiagramProps<Diagram & { kind: Kind }> } & {
  dice: FieldProps<DiceInput>;
  list: FieldProps<ListInput | RecordInput>;
  odds: { readonly odds: readonly Odds[] };
};
export type PartName = keyof PartProps;

const loaders: { [Name in PartName]: () => Promise<{ default: ComponentType<PartProps[Name]> }> } = {
  dice: () => import('./parts/dice.tsx'),
  grid: () => import('./parts/grid.tsx'),
  list: () => import('./parts/list.tsx'),
  odds: () => import('./parts/odds.tsx'),
  scene: () => import('./parts/scene.tsx'),
  table: () => import('./parts/table.tsx'),
  timeline: () => import('./parts/timeline.tsx'),
  tray: () => import('./parts/tray.tsx'),
  turns: () => import('./parts/turns.tsx'),
};

/** Those loaded so far. */
export const parts: { [Name in PartName]?: ComponentType<PartProps[Name]> } = {};

const FIELD_PARTS: { [Kind in Input['kind']]?: PartName } = { dice: 'dice', list: 'list', record: 'list' };

export function partsOf(
  { inputs }: State,
  { board = [], diagrams = [], odds }: Partial<Result> = {},
): PartName[] {
  return [
    ...Object.values(inputs).map(({ kind, hidden }) => !hidden && FIELD_PARTS[kind]),
    ...[...board, ...diagrams].map(({ kind }) => kind),
    odds?.[0] && ('odds' as const),
  ].flatMap((name) => name || []);
}

export async function loadParts(names: readonly PartName[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => Object.assign(parts, { [name]: (await loaders[name]()).default })),
  );
}
