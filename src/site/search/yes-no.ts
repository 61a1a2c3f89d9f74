/** The importer's words for yes and no, which a test keeps in step. A club's rulings may be in any language. */
const WORDS = `yes yep yup no nope correct incorrect ja nein oui non sí sì sim não nee neen tak nie ano áno ne
  nej nei kyllä ei да так нет ні не ναι όχι οχι igen nem da nu evet hayır はい いいえ 是的`.split(/\s+/);
const OPENING = new RegExp(
  String.raw`^\P{L}{0,3}(?:${WORDS.join('|')})(?![\p{L}\p{N}])([.!。！]+\s*)?`,
  'iu',
);
/** Minimum length of the text after a yes or no. Anything shorter ("It cannot.") only repeats it. */
const SHORTEST_REST = 20;

/**
 * Where to start showing a related ruling's verdict, so that its yes or no is not taken for the answer to the
 * reader's own question. Gives the verdict's length when none of it is safe to show: without its first word,
 * "No, unless it is anchored" would say the opposite.
 */
export function afterYesOrNo(verdict: string): number {
  const [opening, fullStop] = OPENING.exec(verdict) ?? [];
  if (!opening) return 0;
  const rest = verdict.slice(opening.length);
  return fullStop && rest.length >= SHORTEST_REST ? opening.length + afterYesOrNo(rest) : verdict.length;
}
