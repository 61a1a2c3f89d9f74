import { describe, expect, test } from 'vitest';
import boldAndFortune from '../../src/games/oak-and-iron/widgets/bold-fatigue-and-fortune.ts';
import boldFatigue from '../../src/games/oak-and-iron/widgets/bold-fatigue.ts';
import rerollOnce from '../../src/games/oak-and-iron/widgets/bold-reroll-once.ts';
import carefulAim from '../../src/games/oak-and-iron/widgets/careful-aim.ts';
import lucky from '../../src/games/oak-and-iron/widgets/lucky-fortune-order.ts';
import muskets from '../../src/games/oak-and-iron/widgets/marines-buccaneers.ts';
import riggingBonus from '../../src/games/oak-and-iron/widgets/target-rigging-bonus.ts';
import targetedAttackDice from '../../src/games/oak-and-iron/widgets/targeted-attack-dice.ts';
import targetedSkill from '../../src/games/oak-and-iron/widgets/targeted-attack-skill.ts';
import freeboard from '../../src/games/oak-and-iron/widgets/targeting-crew-freeboard.ts';
import { check, solveQuery } from '../widgets/harness.ts';

describe('targeted-attack-dice', () => {
  test.each([
    [7, 3, 4],
    [6, 3, 3],
    [1, 1, 0],
  ])('%i dice become %i, and %i on the rival reading', (dice, rolled, rival) => {
    check(targetedAttackDice, `?dice=${dice}`, { rolled, 'rival-rolled': rival });
  });
});

describe('target-rigging-bonus', () => {
  test.each([
    ['dice=6', 4, 3],
    ['dice=7', 4, 4],
    ['dice=1', 2, 1],
    ['targetRigging=0', 3, 3],
    ['dismantlingShot=1', 5, 4],
    ['targetRigging=0&dismantlingShot=1&range=musket&printed=pistol', 3, 3],
    ['targetRigging=0&dismantlingShot=1&range=musket&printed=musket', 4, 3],
    ['targetRigging=0&dismantlingShot=1&range=further&printed=musket', 3, 3],
  ])('%s rolls %i dice, and %i on the rival reading', (query, rolled, rival) => {
    check(riggingBonus, `?${query}`, { rolled, 'rival-rolled': rival });
  });
});

describe('targeting-crew-freeboard', () => {
  test.each([
    ['high', 'none', 0, 0],
    ['high', 'none', 1, 1],
    ['high', 'none', 2, 2],
    ['very-high', 'none', 2, 1],
    ['very-high', 'none', 3, 2],
    ['high', 'rake', 0, 0],
    ['high', 'rake', 1, 2],
    ['very-high', 'stern', 1, 3],
  ])('freeboard %s, rake %s and %i swords give %i Fatigue', (board, rake, swords, fatigue) => {
    check(freeboard, `?freeboard=${board}&rake=${rake}&swords=${swords}`, { fatigue });
  });

  test.each([
    ['swords=3', 'open'],
    ['swords=2&freeboard=very-high', 'inferred'],
    ['rake=stern', 'inferred'],
    ['swords=1', 'inferred'],
  ])('%s is marked as %s', (query, basis) => {
    expect(solveQuery(freeboard, `?${query}`).steps.map((step) => step.basis)).toContain(basis);
  });
});

describe('targeted-attack-skill', () => {
  test.each([
    [3, 0, '169/512'],
    [3, 1, '1695/4096'],
    [1, 2, '15/64'],
  ])('%i dice at Skill %i hit with %s', (dice, skill, chance) => {
    check(targetedSkill, `?rolled=${dice}&skill=${skill}`, { chance });
  });
});

describe('careful-aim', () => {
  test.each(['crew', 'rigging'])('against %s a die hits with 13/64, not 15/64', (target) => {
    check(carefulAim, `?target=${target}&roll=skull,sword,sail,other`, {
      chance: '13/64',
      'rival-chance': '15/64',
      rerolls: 1,
      'rival-rerolls': 3,
    });
  });
});

describe('marines-buccaneers', () => {
  test.each([
    ['upgrade=marines&near=0&roll=musket,musket,other', 1, '169/512'],
    ['upgrade=buccaneers&roll=musket,musket,other&further=musket,musket', 1, '12097/262144'],
    ['upgrade=buccaneers&roll=other,other,other&further=musket', 0, '12097/262144'],
    ['upgrade=buccaneers&near=0&further=musket', 0, '0%'],
  ])('%s gives %i Fatigue', (query, fatigue, chance) => {
    check(muskets, `?${query}`, { fatigue, chance });
  });
});

describe('bold-fatigue', () => {
  test('three dice of an attack are free with 27/512, not 387/512', () => {
    check(boldFatigue, '?kind=attack&rerolled=hit,hit,miss&hitFaces=3', {
      fatigue: 1,
      chance: '27/512',
      'rival-chance': '387/512',
    });
  });

  test('a seamanship test needs one success', () => {
    check(boldFatigue, '?kind=test&rerolled=miss,hit,miss', { fatigue: 0 });
    check(boldFatigue, '?kind=test&rerolled=miss,miss', { fatigue: 1 });
  });
});

describe('bold-reroll-once', () => {
  test('one die hits with 39/64, not 387/512', () => {
    check(rerollOnce, '?skill=1&hitFaces=3', { chance: '39/64', 'rival-chance': '387/512' });
    check(rerollOnce, '?skill=0&hitFaces=3', { chance: '39/64', 'rival-chance': '39/64' });
  });

  test.each([
    ['rerolls=1:skill:0,1:bold:1', 'its one re-roll, from Skill'],
    ['rerolls=1:bold:0,1:skill:1', 'its one re-roll, from Bold'],
    ['skill=1&rerolls=1:skill:0,2:skill:1', 'Skill 1 is used up'],
    ['rerolls=1:bold:0,2:bold:0,3:bold:0,4:bold:1', 'its 3 dice'],
  ])('%s is refused with the reason', (query, reason) => {
    const link = `?roll=miss,miss,miss,miss&${query}`;
    expect(solveQuery(rerollOnce, link).answer).toContain(reason);
    check(rerollOnce, link, { hits: 0 });
  });

  test('Fortune lets the same die be re-rolled again', () => {
    check(
      rerollOnce,
      '?roll=miss&skill=1&rerolls=1:skill:0&fortune=1&secondRoll=miss&secondRerolls=1:skill:1',
      {
        hits: 1,
      },
    );
  });
});

describe('bold-fatigue-and-fortune', () => {
  test.each([
    ['fortune=0&finished=0', 0],
    ['fortune=0&finished=1', 1],
    ['fortune=1&finished=1', 0],
    ['fortune=1&secondRerolls=2:bold:1&finished=1', 0],
    ['fortune=1&secondRerolls=2:bold:0&finished=0', 0],
    ['fortune=1&secondRerolls=2:bold:0&finished=1', 1],
  ])('after Bold fails, %s costs %i Fatigue', (query, fatigue) => {
    check(boldAndFortune, `?rerolls=2:bold:0&${query}`, { fatigue });
  });
});

describe('lucky-fortune-order', () => {
  test.each([
    [1, 1, 'Defender'],
    [1, 0, 'Defender'],
    [0, 1, 'Attacker'],
    [0, 0, 'Nobody'],
  ])('with defender %i and attacker %i, the spender is %s', (defender, attacker, spender) => {
    check(lucky, `?defender=${defender}&attacker=${attacker}`, { spender });
  });
});
