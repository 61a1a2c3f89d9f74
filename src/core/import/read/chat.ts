/** A chat log: each question with the replies up to the next. Nothing in it says who may rule, so all is doubted. */
import { dateOrder, readDate, type DateOrder } from '../dates.ts';
import { isQuestion, sentences } from '../prose.ts';
import { squash } from '../tree.ts';
import type { Block, Draft, LeftOut, Reading } from '../types.ts';
import { blocksOfField } from './records/field.ts';

interface Message {
  line: number;
  speaker: string;
  day: string;
  lines: string[];
}

interface Thread {
  asked?: Message;
  replies: Message[];
}

const DAY = String.raw`(?<day>\d{1,4}[-/.]\w{1,3}[-/.]\d{2,4}|Today|Yesterday)`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?`;
const SPEAKER = String.raw`(?<speaker>[^\s:][^:]{0,40}?)`;
/** As Discord is copied, as its exporters write it, and as IRC and WhatsApp logs run. */
const HEADERS = [
  `^${SPEAKER} [—–-] (?:${DAY},?(?: at)? )?${TIME}$`,
  String.raw`^\[(?:${DAY},? )?${TIME}\] ${SPEAKER}(?:: (?<text>.*)|$)`,
  `^${DAY}, ${TIME} - ${SPEAKER}: (?<text>.*)`,
].map((header) => new RegExp(header));

const QUESTION_MARKER = /^(?:Q|Question) ?\d*:/i;
const isCourtesy = (text: string): boolean => /^(?:thanks|hi|hello)\W*$/i.test(text);
const LONGEST_PREAMBLE = 8;
const FROM_CHAT = 'This is from a chat. Check that the reply is to this question, and that it is a ruling.';

function messagesIn(lines: string[]): Message[] {
  const messages: Message[] = [];
  lines.forEach((line, index) => {
    const header = HEADERS.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
    const { speaker = '', day = '', text = '' } = header ?? { text: line };
    if (header || (text && messages.length === 0))
      messages.push({ line: index + 1, speaker, day, lines: [] });
    if (text) messages.at(-1)?.lines.push(text.replace(/ \(edited\)$/, ''));
  });
  return messages.filter((message) => message.lines.length > 0);
}

const said = ({ lines }: Message): string => squash(lines.join(' '));

/** The "@name" that opens a reply only says whom it is for. */
function blocksOf({ line, lines }: Message, leftOut: LeftOut[], lead = ''): Block[] {
  return blocksOfField(lead + lines.join('\n\n').replace(/^@\S+ +/, ''), line, leftOut);
}

/** `crowded`: an earlier question is still open, so that a reply may be to either. */
function draftOf(
  { asked, replies }: Thread,
  crowded: boolean,
  order: DateOrder | undefined,
  leftOut: LeftOut[],
): Draft {
  const line = (asked ?? replies[0])?.line ?? 1;
  const common = {
    line,
    path: [],
    kind: asked ? 'question' : 'bullet',
    question: asked && blocksOf(asked, leftOut),
  } satisfies Partial<Draft>;
  const [first] = replies;
  // A second reply may well correct the first.
  if (first && replies.length === 1 && !crowded) {
    const date = readDate(first.day, order);
    return { ...common, author: first.speaker, date, blocks: blocksOf(first, leftOut), doubts: [FROM_CHAT] };
  }
  return {
    ...common,
    blocks: replies.flatMap((reply) => blocksOf(reply, leftOut, `${reply.speaker}: `)),
    undecided:
      'The chat has several replies or open questions here. Write the verdict from the reply that rules.',
  };
}

/** A FAQ that was posted to a chat is still a FAQ, and "Lunch - 12:30" is a timetable. */
function isChat(messages: Message[]): boolean {
  const spoken = messages.filter(({ speaker }) => speaker);
  const preamble = messages.find(({ speaker }) => !speaker)?.lines ?? [];
  const converses =
    spoken.some(({ day }) => day) || new Set(spoken.map(({ speaker }) => speaker)).size < spoken.length;
  const isFaq = messages.some(({ lines }) => lines.some((line) => QUESTION_MARKER.test(line)));
  return spoken.length > 1 && preamble.length <= LONGEST_PREAMBLE && converses && !isFaq;
}

/** Undefined unless the text is a chat. */
export function readChat(text: string): Reading | undefined {
  const messages = messagesIn(text.split('\n').map((line) => line.trim()));
  if (!isChat(messages)) return undefined;

  const leftOut: LeftOut[] = [];
  const threads: Thread[] = [];
  for (const message of messages) {
    const [all, thread] = [sentences(said(message)), threads.at(-1)];
    if (!message.speaker || all.every(isCourtesy)) {
      const reason = message.speaker ? 'a greeting or sign-off' : 'text above the first message';
      leftOut.push({ line: message.line, reason, text: said(message) });
    } else if (all.some(isQuestion)) threads.push({ asked: message, replies: [] });
    else if (!thread?.asked) threads.push({ replies: [message] });
    else if (thread.replies.length === 0 && thread.asked.speaker === message.speaker)
      thread.asked.lines.push(...message.lines);
    else thread.replies.push(message);
  }
  const order = dateOrder(messages.map(({ day }) => day));
  const drafts = threads.map((thread, index) =>
    draftOf(thread, threads[index - 1]?.replies.length === 0, order, leftOut),
  );
  return { tree: { type: 'root', children: [] }, drafts, leftOut, notices: [] };
}
