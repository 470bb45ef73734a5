// What a screen has to say, and which of it fits.

import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Side } from '../core/engine/board.js';
import type { Size } from './components/room.js';
import { cut } from './text.js';

export type MessageTone = 'plain' | 'strong' | 'muted' | 'notice' | 'good' | 'danger' | Side;

export interface Phrase {
  readonly text: string;
  readonly tone?: MessageTone;
}

const PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;

export interface Message {
  readonly text: string | readonly Phrase[];
  readonly tone?: MessageTone;
  /** Who gets the rows first. Of equals, the earlier in the list does. */
  readonly priority: (typeof PRIORITIES)[number];
  /** Said in its place where the text does not fit. */
  readonly short?: Message['text'];
  /** Whether the text counts as fitting only in one row, since it is to be selected as one word. */
  readonly isOneRow?: boolean;
  /** Where it goes if the window has that place: under the heading, or beside the board. Usually under the board. */
  readonly place?: 'top' | 'beside';
}

/** Whatever is not a message is left out, so that a list can hold conditions. */
export type Messages = readonly (Message | false | null | undefined | '' | 0)[];

export interface FittedMessage {
  readonly message: Message;
  /** The message's text, its short form, or its start and an ellipsis. */
  readonly text: Message['text'];
  readonly rows: number;
}

export function listed(messages: Messages): Message[] {
  return messages.filter(
    (message): message is Message => typeof message === 'object' && Boolean(message?.text),
  );
}

export function byPriority(messages: readonly Message[]): Message[] {
  return messages.toSorted((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority));
}

/** How Ink will wrap the text. */
export function wrapped(text: Message['text'], width: number): string[] {
  const plain = typeof text === 'string' ? text : text.map((phrase) => phrase.text).join('');
  const isOneRow = !plain.includes('\n') && stringWidth(plain) <= width;
  return isOneRow ? [plain] : wrapAnsi(plain, width, { trim: false, hard: true }).split('\n');
}

/**
 * The messages that fit, in the order of the list. Each is whole, in its short form, or left out. With `mayCut`,
 * the most important one and any warning are never left out while there is a row: they end in an ellipsis.
 */
export function fitMessages(messages: readonly Message[], room: Size, mayCut: boolean): FittedMessage[] {
  const fitted: FittedMessage[] = [];
  let rowsLeft = room.height;
  const inOrder = byPriority(messages);
  const rowsOf = (text: Message['text']): number => wrapped(text, room.width).length;
  for (const [place, message] of inOrder.entries()) {
    if (rowsLeft <= 0) break;
    const isBroken = message.isOneRow && rowsOf(message.text) > 1;
    const wordings = [...(isBroken ? [] : [message.text]), ...(message.short ? [message.short] : [])];
    const within = (rows: number): Message['text'] | undefined =>
      wordings.find((each) => rowsOf(each) <= rows);
    // The short form is better than leaving no row for a message that matters as much.
    const whole =
      within(rowsLeft - Number(inOrder[place + 1]?.priority === message.priority)) ?? within(rowsLeft);
    const mustShow = mayCut && (fitted.length === 0 || message.tone === 'danger');
    const text = whole ?? (mustShow && startOfText(wordings[0], room.width, rowsLeft));
    if (!text) continue;
    const rows = rowsOf(text);
    fitted.push({ message, text, rows });
    rowsLeft -= rows;
  }
  return fitted.sort((a, b) => messages.indexOf(a.message) - messages.indexOf(b.message));
}

function startOfText(text: Message['text'], width: number, rows: number): string {
  const lines = wrapped(text, width).slice(0, rows);
  return lines.with(-1, cut(`${lines[rows - 1].trim()}…`, width)).join('\n');
}

/** With a blank row between each two. */
export function rowsWithGaps(messages: readonly FittedMessage[]): number {
  return messages.reduce((sum, { rows }) => sum + rows + 1, -1);
}

/** Joins neighbours of one tone, since Ink's work grows with the number of pieces. */
export function joinedByTone(phrases: readonly Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (const { text, tone } of phrases) {
    const last = joined.at(-1);
    if (last && last.tone === tone) joined[joined.length - 1] = { text: last.text + text, tone };
    else joined.push({ text, tone });
  }
  return joined;
}
