import { mondayHeading, NO_MONDAY_YET, scoreTable } from '../../app/scores/messages.js';
import type { Edit } from '../../core/scores/entries.js';
import type { Ledger } from '../../core/scores/ledger.js';
import { allTimeStandings, mondayBoard, rankedBy, type Standing } from '../../core/scores/standings.js';
import { grouped } from '../../core/text/numbers.js';
import { withSpokenDate } from '../../plain/by-ear.js';
import { topScoreSentences } from '../../plain/scores-by-ear.js';
import { dataFolder } from '../../storage/data-folder.js';
import { ScoreLog, type Scores } from '../../storage/score-log.js';
import { type DisplayOptions, voiceOf } from '../display.js';
import { print, printAll, printJson, warn } from '../output.js';

export function scores(options: DisplayOptions & { monday?: boolean; wins?: boolean; json?: boolean }): void {
  const { monday, wins, json } = options;
  const { linesOf, dated } = {
    written: { linesOf: scoreTable, dated: (text: string) => text },
    spoken: { linesOf: topScoreSentences, dated: withSpokenDate },
  }[voiceOf(options)];
  const ledger = warnOfDamage(new ScoreLog(dataFolder()).read());
  const ranked = <T extends Standing>(standings: readonly T[]): readonly T[] =>
    wins ? rankedBy('won', standings) : standings;
  const fieldsOf = ({ name, score, won, drawn, lost }: Standing): object => ({
    name,
    score,
    ...(wins && { won, drawn, lost }),
  });
  // The JSON has no ranks, so the legend stands where its figures put it.
  const highestFirst = <T extends Standing>(standings: readonly T[]): T[] =>
    standings.toSorted((a, b) => (wins ? b.won - a.won : 0) || b.score - a.score);
  if (!monday) {
    const standings = ranked(allTimeStandings(ledger, Date.now()));
    if (json) printJson(highestFirst(standings).map(fieldsOf));
    else printAll(linesOf(standings));
    return;
  }
  const board = mondayBoard(ledger, Date.now());
  const standings = ranked(board?.standings ?? []);
  if (json)
    printJson(
      highestFirst(standings).map((each) => ({ ...fieldsOf(each), date: board?.date, bonus: each.bonus })),
    );
  else if (!board) print(NO_MONDAY_YET);
  else printAll([dated(mondayHeading(board), board.date), ...linesOf(standings)]);
}

export function edit(change: Edit): void {
  const ledger = warnOfDamage(new ScoreLog(dataFolder()).edit(change, Date.now()));
  const player = ledger.find(change.type === 'rename' ? change.newName : change.name);
  const standing = allTimeStandings(ledger, Date.now()).find(({ name }) => name === player?.name);
  print(
    standing
      ? `${standing.name} is ${standing.rank ? `number ${standing.rank}` : 'the legend'}, with ${grouped(standing.score)}.`
      : `${change.name} is off the board.`,
  );
}

function warnOfDamage({ ledger, warning }: Scores): Ledger {
  if (warning) warn(warning);
  return ledger;
}
