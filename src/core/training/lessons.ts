import { explain, explainChoice } from '../computer/reasons/explain.js';
import type { Idea } from '../computer/reasons/idea.js';
import { Margins } from '../computer/solver/margins.js';
import { Solver } from '../computer/solver/solver.js';
import { burns, gainOf, previews } from '../engine/game.js';
import { type GameRecord, positionAfter } from '../engine/record.js';
import type { Move, Position } from '../engine/rules.js';
import { readRecord } from '../notation/read.js';
import type { Judgement } from './puzzles/judgement.js';

export interface Lesson {
  /** Progress is stored under it. */
  readonly name: string;
  readonly title: string;
  /** Names the squares that matter, for someone who cannot see the board. */
  readonly task: string;
  /** Advice on any refused move that does not burn. It follows the sentence on what Red could take. */
  readonly why: string;
  /** The idea that it introduces. The moral gives its name, and the solve shows it in two columns. */
  readonly idea?: Idea;
  readonly moral: string;
  /** How many moves Blue makes. A move is accepted if it leads to the biggest lead after that many. */
  readonly moves: number;
  readonly text: string;
}

/** On each board every refused move loses the game. The rules come first, and then the ideas. */
export const LESSONS: readonly Lesson[] = [
  {
    name: 'sliding',
    title: 'Sliding',
    task: 'Slide your piece, B, from a1 to the star on d1.',
    why: 'Slide all the way.',
    moral: 'You can slide left, right, up or down, as far as you like.',
    moves: 1,
    text: `B . . 3
           . . . .
           . . . .
           . . . R`,
  },
  {
    name: 'line',
    title: 'A whole line',
    task: 'Slide over the stars on a2, a3 and a4 in one move, and take them all.',
    why: 'Slide down to the last star.',
    moral: 'Every star that you slide over is yours.',
    moves: 1,
    text: `B . . .
           1 . . .
           2 . . .
           5 . . R`,
  },
  {
    name: 'walls',
    title: 'Walls',
    task: 'Walls stop you, like the one on c2. Find a way to the star on c3 in two moves.',
    why: 'Go down, then across to the star.',
    moral: 'Red needed two moves as well, but you set off first.',
    moves: 2,
    text: `B . . .
           . . # .
           . . 5 #
           . # . R`,
  },
  {
    name: 'burning',
    title: 'Mines',
    task: 'Take the star on b1, but stop before the mine on c1.',
    why: 'The star on b1 is safe to take if you stop on it.',
    moral: 'A mine takes points away. If it takes them all, you burn and lose.',
    moves: 1,
    text: `B 3 -5 2
           . . .  .
           . . .  .
           . R .  .`,
  },
  {
    name: 'stopping',
    title: 'Where to stop',
    task: 'Slide right over b1, and stop where your next slide can take c3 and c4.',
    why: 'Stop above the two big stars, then slide down over them.',
    idea: 'stop',
    moral: 'Before you stop, look at what your next slide could take from there.',
    moves: 2,
    text: `B 1 . 1 .
           # . . . .
           . . 2 . #
           . . 5 . .
           . . . # R`,
  },
  {
    name: 'paying',
    title: 'Paying for a mine',
    task: 'You have 8 points, and the mine on b1 takes 5. Slide over it and take c1 and d1.',
    why: 'The mine takes 5 points, but the two big stars give you 10.',
    idea: 'sacrifice',
    moral: 'With more points than a mine takes, you can slide over it. That is a sacrifice.',
    moves: 1,
    text: `head-start: blue 8
           B -5 5 5
           1 .  . 2
           . .  . 3
           . .  . R`,
  },
  {
    name: 'lining-up',
    title: 'Lining up',
    task: 'Leave the small star. Get ready with one move, then take c3 and d3 with the next.',
    why: 'Go down first, then slide across both big stars.',
    idea: 'sweep',
    moral: 'Getting ready to take several stars in one slide sets up a sweep. A small star can wait.',
    moves: 2,
    text: `B 1 # . .
           . . . . .
           . . 3 5 .
           . . . . #
           . . # . R`,
  },
  {
    name: 'spoiling',
    title: 'Spoiling',
    task: 'Red is about to slide down from d1 to the big star. Take it first!',
    why: 'The big star on d3 is worth more than both small ones.',
    idea: 'spoil',
    moral: 'Look at what the other player wants, and spoil it by getting there first.',
    moves: 1,
    text: `1 # . R
           2 # . .
           B . . 5
           . . . .`,
  },
  {
    name: 'two-ways',
    title: 'Two ways at once',
    task: 'One star wins. Aim at a3 and e3 at once, then take the one that Red leaves.',
    why: 'Stop between the two stars, then slide to the one that is left.',
    moral: 'Aim two ways at once, and the other player can only spoil one of them.',
    moves: 2,
    text: `head-start: blue 1
           . . . . R
           . . . . .
           5 . . . 5
           . . . . .
           . # B . .`,
  },
  {
    name: 'blocking',
    title: 'Blocking',
    task: 'There is only one way in to the star on c2. Stand in it before Red does, then take the star.',
    why: 'Stop above the star, where Red wants to stop.',
    idea: 'block',
    moral: 'Nobody can stop on your square. Standing where the other player needs to be is a block.',
    moves: 2,
    text: `B . . . R
           . # 5 # .
           . # # # .
           . . . . .
           . . . . .`,
  },
];

/** Enough for a tiny board. */
const SOLVER_MEGABYTES = 1;

export function lessonGame({ text }: Lesson): GameRecord {
  return readRecord(text);
}

/** `played` is every move since the lesson began, and ends with the learner's. */
export function judgeLesson(lesson: Lesson, played: readonly Move[]): Judgement {
  const move = played[played.length - 1];
  const movesLeft = lesson.moves - played.filter(({ side }) => side === 'blue').length;
  const reply = grab(move.position);
  const start = positionAfter(lessonGame(lesson));
  const margins = new Margins(new Solver(SOLVER_MEGABYTES));
  if (leadAfter(move, movesLeft) < leadAfter(bestMove(start, lesson.moves), lesson.moves - 1)) {
    const before = played.at(-2)?.position ?? start;
    const reason = explain(before, bestMove(before, movesLeft + 1).to, move.to, margins);
    return { kind: 'wrong', replies: reply && gainOf(reply) > 0 ? [reply.to] : [], reason };
  }
  if (movesLeft === 0)
    return {
      kind: 'solved',
      replies: [],
      reason: lesson.idea && explainChoice(start, played[0].to, margins),
    };
  return {
    kind: 'right',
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
