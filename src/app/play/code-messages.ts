import type { CodeNews } from './setup.js';

export const NO_CODE_FOUND = 'There is no code in what you pasted. A code starts with sd1- or sd2-.';
export const COPIED = 'Copied, if your terminal allows it.';

export function describeCodeDue(code: string): string {
  return `Send your friend: ${code}`;
}

export function describeCodeNews(news: CodeNews): string {
  switch (news.kind) {
    case 'older':
      return 'That code is an older one. Here is the game as it stands now.';
    case 'another-way':
      return `From move ${news.atMove}, that code goes another way than your saved game. Both are kept.`;
  }
}
