import type { Point } from '../../core/widgets/index.ts';

export type Side = 'own' | 'enemy';
export type UnitKind = 'ship' | 'no-control' | 'submarine' | 'aircraft';
export type Nearness = 'local' | 'adjacent' | 'far';

export interface Unit {
  readonly side: Side;
  readonly kind: UnitKind;
  readonly nearness: Nearness;
}

/** No Sea Control leaves a unit's type as ship, so she still denies. */
export const DENYING: readonly UnitKind[] = ['ship', 'no-control'];

export function nearness(at: Point, objective: Point, cornersTouch: boolean): Nearness {
  const [across, down] = [Math.abs(at.x - objective.x), Math.abs(at.y - objective.y)];
  const sectors = cornersTouch ? Math.max(across, down) : across + down;
  return sectors === 0 ? 'local' : sectors === 1 ? 'adjacent' : 'far';
}

export function claims(unit: Unit): boolean {
  return unit.kind === 'ship' && unit.nearness === 'local';
}

export function denies(unit: Unit, denying = DENYING): boolean {
  return unit.nearness !== 'far' && denying.includes(unit.kind);
}

/** Who takes the objective as the turn ends, if anyone does. */
export function captor(units: readonly Unit[], denying = DENYING): Side | undefined {
  const unopposed = ({ side }: Unit): boolean =>
    !units.some((other) => other.side !== side && denies(other, denying));
  return units.filter(claims).find(unopposed)?.side;
}
