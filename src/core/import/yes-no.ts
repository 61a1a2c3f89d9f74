import { isCue } from './languages/index.ts';
import { sentences } from './prose.ts';

const OPENING_WORD = /^(\p{L}+)(?=$|[.,;:!。、，]| [-–—(!]| (?:you|it|they) )/u;
const SECOND_PERSON: Record<string, string> = { i: 'you', me: 'you', my: 'your', myself: 'yourself' };

export function answerOf(verdict: string): 'yes' | 'no' | undefined {
  const word = OPENING_WORD.exec(verdict)?.[1] ?? '';
  if (isCue('yes', word)) return 'yes';
  return isCue('no', word) ? 'no' : undefined;
}

export function isBareAnswer(text: string): boolean {
  return /^\p{L}+[.!。]?$/u.test(text) && answerOf(text) !== undefined;
}

/** A spreadsheet's "Y" or "N". */
export function spelledOut(answer: string): string {
  return answer.replace(/^y$/i, 'Yes').replace(/^n$/i, 'No');
}

/** Words whose sense would shift in a statement, or under "not". */
const UNSAFE =
  /\b(?:or|not|no|never|only|am|was|mine|you|your|still|ever|any\w*|some\w*|all|both|every\w*|always|also|too|just|even|really|already|what|when|where|which|who|why|how)\b|n[’']t|\bI[’']|[“"‘(;:]/i;
/** A subject can be told from its verb only if it is a pronoun, or if "be" follows. */
const ASKING =
  /^(?:(If [^,]+), )?([Cc]an|[Dd]o|[Dd]oes) (I|we|it|they|(?:an?|the|my) (?:(?!that |to )[^ ,]+ ){0,7}?[^ ,]+(?= be )) ([^,]+)\?$/;

/** The question as a statement, for the few forms in which that cannot change its meaning. */
function restate(question: string, yes: boolean): string | undefined {
  // In "Level I", the I is a number.
  if (sentences(question).length > 1 || UNSAFE.test(question) || / \p{Lu}\p{L}* I\b/u.test(question))
    return undefined;
  const [, condition, asked = '', subject, rest] = ASKING.exec(question) ?? [];
  if (!subject || !rest) return undefined;
  const verb = asked.toLowerCase();
  const denied = verb === 'can' ? 'cannot' : `${verb} not`;
  const statement = `${condition ? `if${condition.slice(2)}, ` : ''}${subject} ${yes ? verb : denied} ${rest}.`;
  return statement.replace(/\b(?:I|me|my|myself)\b/g, (word) => SECOND_PERSON[word.toLowerCase()] ?? word);
}

/** A lone "Yes." is given its question as a statement where that is safe. Otherwise the title above it must do. */
export function standingAlone(verdict: string, question: string): string {
  const [first = '', ...rest] = sentences(verdict);
  const word = /^(yes|yep|no|nope)[.!]?$/i.exec(first)?.[1];
  if (!word || !rest.every((sentence) => /^\(?See /.test(sentence))) return verdict;
  const statement = restate(question, answerOf(first) === 'yes');
  return statement ? [`${word}, ${statement}`, ...rest].join(' ') : verdict;
}
