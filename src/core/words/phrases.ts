type Values = Record<string, string | number>;

/** A phrase for each kind of number. It names its language, since a partial translation leaves some in English. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string; language?: string };

export function fill(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** By language. They are slow to make. */
const rules: Record<string, Intl.PluralRules> = {};

export function pluralPhrase(forms: Plural, count: number, values: Values = {}): string {
  const { language = 'en' } = forms;
  const form = (rules[language] ??= new Intl.PluralRules(language)).select(count);
  return fill(forms[form] ?? forms.other, { ...values, count });
}
