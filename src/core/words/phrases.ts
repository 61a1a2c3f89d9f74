export type Values = Record<string, string | number>;

/** A phrase for each kind of number. It names its language, since a partial translation leaves some in English. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string; language?: string };

export function fill(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

const DIGITS = { numberingSystem: 'latn' };

/** By language. They are slow to make. */
const rules: Record<string, Intl.PluralRules> = {};

export function pluralPhrase(forms: Plural, count: number, values: Values = {}): string {
  const { language = 'en' } = forms;
  const form = (rules[language] ??= new Intl.PluralRules(language)).select(count);
  return fill(forms[form] ?? forms.other, { ...values, count: count.toLocaleString(language, DIGITS) });
}

/** What is wrong, and what to do about it. */
export interface Complaint {
  cause: string;
  hint: string;
}

export function complaint({ cause, hint }: Complaint, values: Values): Complaint {
  return { cause: fill(cause, values), hint: fill(hint, values) };
}
