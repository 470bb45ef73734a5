import { quoted } from '../text/printable.js';
import { InputError } from './error.js';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

export const EASY = 3;
export const MEDIUM = 6;
export const HARD = 7;
export const DEFAULT_LEVEL: Level = MEDIUM;

const NAMED = { easy: EASY, medium: MEDIUM, hard: HARD } as const;
export type LevelName = keyof typeof NAMED;

export const LEVEL_CHOICES = `1 to ${LEVELS.length}, easy, medium or hard`;

export function nameOf(level: Level): LevelName | undefined {
  return (Object.keys(NAMED) as LevelName[]).find((name) => NAMED[name] === level);
}

export function parseLevel(text: string): Level {
  const level = LEVELS.find((each) => [String(each), nameOf(each)].includes(text.trim().toLowerCase()));
  if (!level) throw new InputError(`the level must be ${LEVEL_CHOICES}, not ${quoted(text)}`);
  return level;
}
