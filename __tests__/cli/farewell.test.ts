import { describe, expect, test } from '@jest/globals';
import { farewell, playedGame } from '../../src/cli/farewell.js';
import { cellWorth } from '../../src/core/engine/board.js';
import { BLUE_WINS, FIRST_STEPS } from '../support/games.js';
import { appIn, playAll, startGame } from '../support/models.js';
import { Sandbox } from '../support/program.js';

function farewellAfter(visit) {
  const box = new Sandbox({ 'old.txt': `title: Old\n${FIRST_STEPS}` });
  const app = appIn(box);
  visit({ app, openFile: () => app.edit({ file: box.path('old.txt') }) });
  return farewell(app, playedGame(app), true).join('\n');
}

function changed(editor) {
  editor.paint('a2', cellWorth(2));
  return editor;
}

describe('the farewell', () => {
  test.each(
    Object.entries({
      'a game with no move': ({ app }) => startGame(app),
      'a game that was only given a name': ({ app }) => startGame(app).setPlayers({ blue: 'Ada' }),
      'a game that only the computer moved in': ({ app }) =>
        playAll(startGame(app, 'computer: 1\ncomputer-side: blue'), 'b1'),
      'a new board after a game': ({ app }) => {
        playAll(startGame(app), BLUE_WINS);
        app.series.newBoard();
      },
      'a file that was only opened, from a game': ({ app, openFile }) => {
        startGame(app);
        openFile();
      },
      'changes that were thrown away': ({ openFile }) => changed(openFile()).discard(),
    }),
  )('names no board after %s', (_, visit) => {
    expect(farewellAfter(visit)).toBe('');
  });

  test('names a board that was played, even if the move was taken back', () => {
    const told = farewellAfter(({ app }) => {
      const game = startGame(app);
      playAll(game, 'b1');
      game.undo();
    });
    expect(told).toContain('Play this board again');
  });

  test('names a board that was saved', () => {
    expect(farewellAfter(({ openFile }) => changed(openFile()).save())).toMatch(
      /^Play your board: .*old\.txt/,
    );
  });

  test('names the copy that was saved, and not the file that was left alone', () => {
    const told = farewellAfter(({ openFile }) => {
      const editor = changed(openFile());
      editor.saveCopy();
      editor.discard();
    });
    expect(told).toMatch(/^Play your board: .*--board old$/);
  });
});
