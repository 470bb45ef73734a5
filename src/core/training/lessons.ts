import { burns, gainOf, previews } from '../engine/game.js';
import type { GameRecord } from '../engine/record.js';
import { positionAfter } from '../engine/record.js';
import type { Move, Position } from '../engine/rules.js';
import { readRecord } from '../notation/read.js';
import type { Judgement } from './puzzles/judgement.js';

export interface Lesson {
  /** Progress is stored under it. */
  readonly name: string;
  readonly title: string;
  readonly task: string;
  /** Why a move that falls short does, unless it burns. */
  readonly why: string;
  readonly moral: string;
  /** The moves that Blue has, in which to get as far ahead as can be. */
  readonly moves: number;
  readonly text: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'sliding',
    title: 'Sliding',
    task: 'You are the blue piece: slide it to the star.',
    why: 'The star is still there. You can slide as far as you like.',
    moral: 'You slide along a row or a column, as far as you like.',
    moves: 1,
    text: `B . . 3
           . . . .
           . . . .
           . . R .`,
  },
  {
    name: 'line',
    title: 'A whole line',
    task: 'Slide over three stars in one move, and take them all.',
    why: 'That leaves some behind. Slide to the end of the line.',
    moral: 'Every star that you slide over is yours.',
    moves: 1,
    text: `B . . .
           2 . . .
           3 . . R
           4 . . .`,
  },
  {
    name: 'walls',
    title: 'Walls',
    task: 'Walls stop you, so find a way to the star in two moves.',
    why: 'From there, you cannot slide straight to the star.',
    moral: 'Nobody gets through a wall, so look for the way round.',
    moves: 2,
    text: `B . . .
           . . # .
           . . 5 #
           . . # R`,
  },
  {
    name: 'burning',
    title: 'Mines',
    task: 'Take the first star, but stop before the mine.',
    why: 'The first star is safe to take.',
    moral: 'A mine takes points away. If it leaves you with 0 or less, you burn and lose.',
    moves: 1,
    text: `B 3 -5 4
           . . .  .
           . . .  #
           . . .  R`,
  },
  {
    name: 'paying',
    title: 'Paying for a mine',
    task: 'Now you have 8 points, enough to pay for the mine: cross it and take the two big stars.',
    why: 'The mine costs 5, but the two stars behind it give 10.',
    moral: 'With points in hand, a mine can be worth crossing.',
    moves: 1,
    text: `head-start: blue 8
           B -5 5 5
           1 .  . .
           . .  . #
           . .  . R`,
  },
  {
    name: 'lining-up',
    title: 'Lining up',
    task: 'Leave the small star, and line up to take all the big ones with your second move.',
    why: 'That will not get them all. First stand in their row, then slide along it.',
    moral: 'A move that takes nothing can be the best, if it lines up a rich row.',
    moves: 2,
    text: `B 1 . . .
           . . . . .
           . 5 4 5 .
           . . . . #
           . . . # R`,
  },
  {
    name: 'spoiling',
    title: 'Spoiling',
    task: 'Red has lined up a big star: take it before Red does.',
    why: 'Red got the big star. The small ones could have waited.',
    moral: 'Look at what the other side wants, and get there first.',
    moves: 1,
    text: `3 # . R
           3 # . .
           B . . 5
           . . . .`,
  },
];

export function lessonGame({ text }: Lesson): GameRecord {
  return readRecord(text);
}

/** `played` is every move since the lesson began, and ends with the learner's. */
export function judgeLesson(lesson: Lesson, played: readonly Move[]): Judgement {
  const move = played[played.length - 1];
  const movesLeft = lesson.moves - played.filter(({ side }) => side === 'blue').length;
  const reply = grab(move.position);
  if (
    leadAfter(move, movesLeft) <
    leadAfter(bestMove(positionAfter(lessonGame(lesson)), lesson.moves), lesson.moves - 1)
  ) {
    return { verdict: 'wrong', replies: reply && gainOf(reply) > 0 ? [reply.to] : [] };
  }
  if (movesLeft === 0) return { verdict: 'solved', replies: [] };
  return {
    verdict: 'right',
    replies: reply ? [reply.to] : [],
    next: bestMove((reply ?? move).position, movesLeft).to,
  };
}

export function bestMove(position: Position, moves: number): Move {
  return previews(position).reduce((best, move) =>
    leadAfter(move, moves - 1) > leadAfter(best, moves - 1) ? move : best,
  );
}

/** Blue's lead once Red has answered and Blue has made the most of the moves that are left. */
function leadAfter(move: Move, movesLeft: number): number {
  if (burns(move)) return -Infinity;
  const { position } = grab(move.position) ?? move;
  if (movesLeft === 0 || position.turn !== 'blue') return position.scores.blue - position.scores.red;
  return leadAfter(bestMove(position, movesLeft), movesLeft - 1);
}

/** In a lesson, Red takes whatever gives the most at once. */
function grab(position: Position): Move | undefined {
  const moves = position.turn === 'red' ? previews(position).filter((move) => !burns(move)) : [];
  return moves.sort((a, b) => gainOf(b) - gainOf(a)).at(0);
}
