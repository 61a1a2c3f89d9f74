/** A chat log: each question with the replies up to the next. Nothing in it says who may rule, so all is doubted. */
import { dateOrder, readDate, type DateOrder } from '../dates.ts';
import { isCue } from '../languages/index.ts';
import { isQuestion, sentences } from '../prose.ts';
import { squash } from '../tree.ts';
import type { Block, Draft, LeftOut, Reading } from '../types.ts';
import { fieldReader, type ReadField } from './records/field.ts';

export interface Message {
  line: number;
  speaker: string;
  day: string;
  lines: string[];
  /** The app wrote it, to say that someone joined or the like. */
  isNotice?: boolean;
}

interface Thread {
  asked?: Message;
  replies: Message[];
}

const DAY = String.raw`(?<day>\d{1,4}[-/.]\w{1,3}[-/.]\d{2,4}|Today|Yesterday)`;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?`;
const SPEAKER = String.raw`(?<speaker>[^\s:][^:"“]{0,40}?)`;
/** As Discord is copied, as its exporters write it, and as IRC and WhatsApp logs run. */
const HEADERS = [
  `^${SPEAKER} [—–-] (?:${DAY},?(?: at)? )?${TIME.replaceAll('[:.]', ':')}$`,
  String.raw`^\u200E?\[(?:${DAY},? )?${TIME}\] <?${SPEAKER}(?:[:>] (?<text>.*)|$)`,
  `^${DAY},? ${TIME} [–-] (?:${SPEAKER}: )?(?<text>.*)`,
].map((header) => new RegExp(header));
/** What stands in for a picture or a deleted message. WhatsApp for iOS opens all its notices with U+200E. */
const NOTICE =
  /^\u200E|^<[^<>@]{1,40}>$|\(file attached\)$|^(?:This message was deleted|You deleted this message|Joined the server|Pinned a message)\.?$/;
const EDITED = / \u200E?(?:\(edited\)|<This message was edited>)$/;

const LONGEST_PREAMBLE = 8;
const FROM_CHAT = 'This is from a chat. Check that the reply is to this question, and that it is a ruling.';
const CROWDED =
  'The chat has several replies or open questions here. Write the verdict from the reply that rules.';

const said = ({ lines }: Message): string => squash(lines.join(' '));
/** An export names someone who is not in the address book by phone number or id. */
const nameOf = ({ speaker }: Message): string | undefined =>
  /\d{3}.?\d{3}|^U[A-Z\d]{8,}$/.test(speaker) ? undefined : speaker;

/** The "@name" that opens a reply only says whom it is for. */
function blocksOf({ line, lines }: Message, read: ReadField, lead = ''): Block[] {
  return read(lead + lines.join('\n\n').replace(/^<?@\S+ +/, ''), line);
}

/** `crowded`: an earlier question is still open, so that a reply may be to either. */
function draftOf(
  { asked, replies }: Thread,
  crowded: boolean,
  order: DateOrder | undefined,
  read: ReadField,
): Draft {
  const [first] = replies;
  const draft: Draft = { line: (asked ?? first)?.line ?? 1, path: [], kind: 'bullet', blocks: [] };
  if (asked) Object.assign(draft, { kind: 'question', question: blocksOf(asked, read) });
  // A second reply may well correct the first.
  if (first && replies.length === 1 && !crowded) {
    const [author, date] = [nameOf(first), readDate(first.day, order)];
    return { ...draft, author, date, blocks: blocksOf(first, read), doubts: [FROM_CHAT] };
  }
  const blocks = replies.flatMap((reply) => blocksOf(reply, read, `${nameOf(reply) ?? 'Reply'}: `));
  return { ...draft, blocks, undecided: CROWDED };
}

function reasonToSkip(message: Message): string | undefined {
  if (message.isNotice || NOTICE.test(said(message))) return 'a notice from the chat app';
  if (!message.speaker) return message.day ? 'a notice from the chat app' : 'text above the first message';
  const isCourtesy = (text: string): boolean =>
    isCue('courtesy', text) || !/[\p{L}\p{N}👍👎✅❌]/u.test(text);
  return sentences(said(message)).every(isCourtesy) ? 'a greeting or sign-off' : undefined;
}

export function readMessages(messages: Message[], leftOut: LeftOut[]): Reading {
  const threads: Thread[] = [];
  for (const message of messages) {
    const [reason, thread] = [reasonToSkip(message), threads.at(-1)];
    const last = thread?.replies.at(-1) ?? thread?.asked;
    if (reason) leftOut.push({ line: message.line, reason, text: said(message) });
    else if (sentences(said(message)).some(isQuestion)) threads.push({ asked: message, replies: [] });
    else if (!thread?.asked) threads.push({ replies: [message] });
    else if (last === thread.asked && last.speaker === message.speaker) last.lines.push(...message.lines);
    else thread.replies.push(message);
  }
  const order = dateOrder(messages.map(({ day }) => day));
  const drafts = threads.map((thread, at) =>
    draftOf(thread, threads[at - 1]?.replies.length === 0, order, fieldReader(leftOut)),
  );
  return { tree: { type: 'root', children: [] }, drafts, leftOut, notices: [] };
}

/** A FAQ that was posted to a chat is still a FAQ, and "Lunch - 12:30" is a timetable. */
function isChat(messages: Message[]): boolean {
  const spoken = messages.filter(({ speaker }) => speaker);
  const preamble = messages.find(({ speaker, day }) => !speaker && !day)?.lines ?? [];
  const converses =
    spoken.some(({ day }) => day) || new Set(spoken.map(({ speaker }) => speaker)).size < spoken.length;
  const isMarked = (line: string): boolean =>
    line.includes(':') && isCue('question', line.split(':', 1)[0] ?? '');
  const isFaq = messages.some(({ lines }) => lines.some(isMarked));
  return spoken.length > 1 && preamble.length <= LONGEST_PREAMBLE && converses && !isFaq;
}

/** Undefined unless the text is a chat. */
export function readChat(source: string): Reading | undefined {
  const all: Message[] = [];
  source.split('\n').forEach((line, index) => {
    const header = HEADERS.map((pattern) => pattern.exec(line.trim())?.groups).find(Boolean);
    const { speaker = '', day = '', text = '' } = header ?? { text: line.trim() };
    if (header || (text && all.length === 0)) all.push({ line: index + 1, speaker, day, lines: [] });
    if (text) all.at(-1)?.lines.push(text.replace(EDITED, ''));
  });
  const messages = all.filter(({ lines }) => lines.length > 0);
  return isChat(messages) ? readMessages(messages, []) : undefined;
}
