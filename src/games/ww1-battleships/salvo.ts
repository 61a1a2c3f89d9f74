/** The worked result of one damage roll, which each of this game's widgets builds on. */
import { formatAverage } from '../../core/dice/index.ts';
import { average, chance, diceCount, plural, type Result, type Step } from '../../core/widgets/index.ts';
import { DAMAGE_ROLL, HEAVY_GUNS, markedShots, NO_STACKING, openPoints } from './gunnery.ts';
import {
  EASY_SHOT,
  hullOdds,
  requiredNumber,
  SIDES,
  totalDamage,
  type DamageRule,
  type Shot,
} from './rules.ts';

export interface Salvo {
  readonly firepower: number;
  readonly protection: number;
  readonly heavy: boolean;
  readonly roll: readonly number[];
}

/** A reading that takes more hull than the ruling does, and the words for it. */
interface Misreading {
  readonly rule: DamageRule;
  readonly ruling: string;
  readonly reading: string;
  readonly series: string;
  /** The subject of "… would take 2 more hull". */
  readonly doing: string;
  readonly agreeBecause: string;
}

export function shotOf({ firepower, protection, heavy }: Salvo): Shot {
  return { required: requiredNumber(firepower, protection), heavy };
}

function whatASixDoes({ required, heavy }: Shot): Step[] {
  if (required >= SIDES) return [];
  const easy = required <= EASY_SHOT;
  if (!heavy) {
    const text = easy
      ? 'The required number is 2+ or better, so each 6 takes 2 hull.'
      : 'These are not heavy guns, and more than 2 is required, so a 6 takes only 1 hull.';
    return [{ text, ruling: DAMAGE_ROLL }];
  }
  const doubled = {
    text: 'Heavy guns make each 6 take 2 hull. No other face is doubled.',
    ruling: HEAVY_GUNS,
  };
  const replaced = {
    text: 'The usual extra point for a 6 at 2+ or better is replaced, not added: 2 hull, never 3.',
    ruling: NO_STACKING,
  };
  return easy ? [doubled, replaced] : [doubled];
}

export function salvoResult(salvo: Salvo, misreading?: Misreading): Result<Salvo> {
  const { firepower, protection, roll } = salvo;
  const shot = shotOf(salvo);
  const { hull, cards } = totalDamage(roll, shot);
  const odds = hullOdds(roll.length, shot);
  const rivalHull = totalDamage(roll, shot, misreading?.rule).hull;
  const rivalOdds = misreading ? hullOdds(roll.length, shot, misreading.rule) : odds;
  const extra = rivalOdds.mean().minus(odds.mean());
  const open = openPoints(shot);
  // Where exactly 6 is required, only a 6 raises the open question.
  const unsettled = open.length > 0 && (shot.required > SIDES || roll.includes(SIDES));
  const atLeast = Math.max(hull, 1);

  return {
    answer: `The target loses ${hull || 'no'} hull and draws ${cards ? plural(cards, 'damage card') : 'no damage card'}${unsettled ? ', though the source does not settle this case' : ''}.`,
    tone: unsettled ? 'warn' : 'neutral',
    figures: [
      { name: 'hull', label: 'Hull lost', value: hull, ...(misreading && { rival: rivalHull }) },
      { name: 'cards', label: 'Damage cards', value: cards },
      {
        name: 'average',
        label: 'Average hull',
        value: average(odds.mean()),
        ...(misreading && { rival: average(rivalOdds.mean()) }),
      },
      { name: 'chance', label: `Chance of ${atLeast}+ hull`, value: chance(odds.atLeast(atLeast)) },
    ],
    steps: [
      {
        text: `Firepower ${firepower}+ plus protection ${protection} makes the required number ${shot.required}.`,
        basis: 'inferred',
        ruling: DAMAGE_ROLL,
      },
      {
        text: 'A die that equals that number draws a card, a higher one takes hull, and a lower one does nothing.',
        ruling: DAMAGE_ROLL,
        dice: markedShots(roll, shot),
      },
      ...whatASixDoes(shot),
      ...open,
    ],
    rival: misreading && {
      ruling: misreading.ruling,
      reading: misreading.reading,
      worth: extra.numerator
        ? `${misreading.doing} would take ${rivalHull - hull || 'no'} more hull on this roll, and ${formatAverage(extra)} more on average.`
        : `The readings agree here: ${misreading.agreeBecause}.`,
    },
    odds: [
      {
        title: `Hull lost to ${diceCount(roll.length)} needing ${shot.required}`,
        unit: 'Hull lost',
        series: [
          { label: 'Ruling', distribution: odds },
          ...(misreading ? [{ label: misreading.series, distribution: rivalOdds }] : []),
        ],
        mark: { at: hull, label: 'This roll' },
      },
    ],
  };
}
