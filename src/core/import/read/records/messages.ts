/** A chat that was exported as records, as Discord and Slack do it. */
import { readStoredDate } from '../../dates.ts';
import { isQuestion } from '../../prose.ts';
import type { Message } from '../chat.ts';
import { exactRole, isNamed, isOpaque, isPartly } from './names.ts';
import type { Row, Table } from './tables.ts';

const SPOKEN = ['default', 'reply', 'message', '0', '19'];

function messageOf({ line, cells }: Row): Message {
  const values = (test: (name: string) => boolean): string[] =>
    [...cells].flatMap(([name, texts]) => (test(name) ? texts : []));
  const speakers = values((name) => isPartly(name, 'author'));
  const [time = ''] = values((name) => isNamed(name, 'date'));
  const [type = 'message'] = values((name) => name.toLowerCase() === 'type');
  return {
    line,
    speaker: speakers.find((name) => !isOpaque(name)) ?? speakers[0] ?? '',
    day: readStoredDate(time) ?? time,
    lines: values((name) => isNamed(name, 'text'))
      .flatMap((text) => text.split('\n'))
      .filter(Boolean),
    isNotice: !SPOKEN.includes(type.toLowerCase()),
  };
}

/** Undefined unless each record is what someone said and when, and some of them only ask. */
export function messagesIn({ rows }: Table): Message[] | undefined {
  const roles = new Set(rows.flatMap(({ cells }) => [...cells.keys()].map(exactRole)));
  const isRulings = (['question', 'answer', 'ruling', 'subject', 'title'] as const).some((role) =>
    roles.has(role),
  );
  if (isRulings || !roles.has('text') || !roles.has('date')) return undefined;
  const messages = rows.map(messageOf).filter(({ lines }) => lines.length > 0);
  const asks = messages.filter(({ lines }) => isQuestion(lines.at(-1) ?? ''));
  const converses = new Set(messages.map(({ speaker }) => speaker)).size > 1;
  return converses && asks.length > 0 && asks.length < messages.length ? messages : undefined;
}
