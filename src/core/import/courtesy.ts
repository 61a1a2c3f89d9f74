/** Greetings, thanks and signatures, which say nothing of the game. */
import { SIGN_OFF_WORDS } from './languages.ts';
import { endsSentence, isTitleCase, OPENERS, words } from './prose.ts';

const CLOSING = `cheers|(?:(?:best|kind|warm) )?regards|best wishes|all the best|(?:yours )?sincerely|${SIGN_OFF_WORDS}`;
const PHRASES = [
  CLOSING,
  '(?:(?:many|ok|okay|great),? )?(?:thanks|thank you|thx)(?: a lot| again| in advance| (?:so|very) much)?(?: for (?:asking|reading|playing|writing|(?:the|your) (?:questions?|answer|help)))?',
  '(?:(?:I|we) )?hope (?:this|that|it) (?:helps|makes sense|clears (?:it|this|that|things) up|answers (?:it|your questions?))',
  'let (?:me|us) know if you have (?:any )?(?:more|other|further) questions',
  '(?:good luck(?:,| and) )?have fun|good luck|happy [a-z]+ing|enjoy (?:the|your) games?',
  '(?:good|great|excellent) question|hi|hello|hey|(?:ok,? )?got it|sent from my [a-z]+',
].join('|');
const COURTESY = new RegExp(
  String.raw`^(?:${PHRASES})(?!\p{L})(?:,? (?:all|everyone|folks|there)\b)?(.{0,40})$`,
  'iu',
);
const ANYWHERE = new RegExp(String.raw`(?<!\p{L})(?:${PHRASES})(?!\p{L})`, 'iu');
const BEFORE_SIGNATURE = new RegExp(`^(?:(?:${CLOSING}|thanks)[,.!]?|--)$`, 'iu');

/** A quick test that spares most rulings a closer look. */
export function mayHoldCourtesy(text: string): boolean {
  return ANYWHERE.test(text);
}

/** The whole sentence is one, but for a name after it: "Hope this helps, Ada". */
export function isCourtesy(sentence: string): boolean {
  const rest = COURTESY.exec(sentence)?.[1];
  if (rest === undefined) return false;
  const count = words(rest).length;
  return (
    count === 0 || (count <= 2 && /^[,\s][^\d:]+$/.test(rest) && isTitleCase(rest.replace(/^[,\s–—-]+/, '')))
  );
}

/** "Regards," and the like, after which a name is no heading. */
export function precedesSignature(text: string): boolean {
  return BEFORE_SIGNATURE.test(text) || (text.endsWith(',') && isCourtesy(text));
}

/** Whether what follows a sign-off could be a name, with a role. */
export function couldBeSignature(text: string): boolean {
  const [first = 'the', ...others] = words(text.toLowerCase());
  return (
    others.length < 5 &&
    !endsSentence(text) &&
    !/[:\d]/.test(text) &&
    (first === 'the' || !OPENERS.has(first))
  );
}
