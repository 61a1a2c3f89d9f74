import { stopwords as general } from '@orama/stopwords/english';
import { stem } from 'porter2';
import { list } from './language.ts';

const NUMBERS = list(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`);

/** Irregular forms, which the stemmer cannot reduce to their base word. */
const IRREGULAR = new Map([
  ...NUMBERS.map((word, value): [string, string] => [word, String(value)]),
  ...list(`dice:die shot:shoot shots:shoot sunk:sink sank:sink drew:draw drawn:draw spent:spend lost:lose chose:choose
    chosen:choose choice:choose paid:pay dealt:deal threw:throw thrown:throw ran:run fled:flee held:hold won:win
    bought:buy built:build broke:break broken:break fought:fight left:leave halve:half halved:half halves:half
    halving:half ones:1 sixes:6 icy:ice fully:full 1st:first 2nd:second 3rd:third men:man feet:foot dead:death dying:death
    died:death dies:death hidden:hide flew:fly flying:fly flies:fly movement:move successful:succeed success:succeed
    failure:fail higher:high highest:high lower:low lowest:low bigger:big biggest:big closer:close closest:close
    nearest:near bonuses:bonus placement:place deployment:deploy torpedoes:torpedo took:take taken:take gave:give
    given:give kept:keep laid:lay stuck:stick`).map((pair) => pair.split(':') as [string, string]),
]);

/** Usually stop words, but they can decide what a game's rule means, so they are indexed. */
const DECISIVE = new Set(
  list(
    'before after during until through between against above below up down out off over under again once all both each same own only other more most',
  ),
);

export const stemmer = (word: string): string => stem(IRREGULAR.get(word) ?? word.replace(/^(\d+)s$/, '$1'));
export const stopwords = [...general.filter((word) => !DECISIVE.has(word)), 'a'];
export const weak =
  list(`get go want happen exactly thing something anything someone anyone say let much many like try also just really
    actually even ever please ok yes vs whether rule ruling work mean meaning define definition explain question allowed allow able legal possible need
    use make take give put still count apply both all each every same other another own up down out off over only
    one again always never now already else way kind game play player opponent friend time long come keep know
    think right wrong good bad instead anyway twice once more less between through against without after before
    during because since until back whole new actual normal matter affect include tell see
    quick query clarify clarification reckon insist argue argument dispute wonder confused sure true correct wait
    better worse best straight away around someone else everything nothing anywhere somewhere supposed remember forget
    today tonight tomorrow yesterday brother sister wife husband stupid properly technically official`);
export const synonyms =
  `table board map mat battlefield; edge border boundary; ship boat vessel warship; shoot fire firing;
    gun cannon; plane aircraft airplane aeroplane; sub submarine uboat; die d6 d8 d10; roll throw;
    stack combine cumulative together; add plus extra additional bonus boost buff; penalty minus malus debuff subtract;
    cancel negate nullify counter; stop prevent block deny; remove clear rid; kill destroy eliminate sink death slay wreck;
    damage wound hurt harm dmg; heal recover regain restore repair; health hp hitpoint; enemy opponent foe opposing hostile;
    friendly ally allied teammate; token marker; unit model miniature mini figure piece; turn round; begin start;
    end finish; choose pick select decide; spend pay; cost price; hex square space tile cell; adjacent next beside neighbouring neighboring touching;
    range distance far reach; near close nearby; leave exit flee escape; place deploy setup; arrive enter spawn appear;
    capture claim seize control; win victory; tie tied draw; trigger activate proc; ability power; test check;
    fail miss botch whiff; succeed pass; lose missing gone; reduce decrease low; increase raise; double twice;
    separate individual; split divide share; change update errata modify; differ difference; require requirement condition prerequisite;
    max maximum limit cap; min minimum least; several multiple; hide conceal; reveal show; swap exchange trade;
    buy purchase; gold money coin cash; gain earn receive; ignore skip bypass; order sequence; obstacle obstruction;
    collide bump crash ram overlap; big large huge; small little tiny; defence defense; armour armor; maneuver manoeuvre;
    monster creature mob; scenario mission quest; item equipment gear; xp experience; optional voluntary; mandatory forced compulsory;
    simultaneous concurrently; help support assist; crit critical; cavalry horsemen; artillery arty; torpedo torp;
    middle mid halfway centre center; immediately instantly; explode detonate blow; colour color; attack assault;
    move walk travel; typo misprint mistake error; surrender concede; rock asteroid; side flank; rear behind`
    .split(';')
    .map(list);
