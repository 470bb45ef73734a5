import type { ReactElement } from 'react';
import { turningMove, type Verdict } from '../../computer/review.js';
import { positionAfter } from '../../engine/game.js';
import type { GameRecord } from '../../notation/record.js';
import type { Keystroke } from '../../terminal/input.js';
import { barChart } from '../../text/chart.js';
import { clamp } from '../../text/numbers.js';
import { describeTurningMove, describeVerdict, GRADE_MARKS, leadsOf } from '../../words/review.js';
import { announcements, describeMove, describeState } from '../../words/sentences.js';
import type { App, Screen } from '../app.js';
import { stillScene } from '../board/scene.js';
import { Viewport } from '../board/viewport.js';
import { BoardStage } from '../components/board-stage.js';
import { keyBar } from '../components/key-bar.js';
import { moveRow } from '../components/players.js';
import type { Row } from '../components/rows.js';
import { type Command, runCommand, shortcutOf } from '../keys.js';
import { HelpScreen } from './help.js';

const CHART_HEIGHT = 2;
const REDRAW_EVERY_MS = 50;
const STEPS: Partial<Record<string, number>> = {
  left: -1,
  up: -1,
  right: 1,
  down: 1,
  enter: 1,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

/** Steps through a game, with each move set against the best one as the review comes in. */
export class ReplayScreen implements Screen {
  /** How many of the moves have been made. */
  private count = 0;
  private readonly verdicts: Verdict[] = [];
  private readonly viewport = new Viewport();
  private readonly commands: readonly Command[];

  /** `exit` is what Escape does. */
  constructor(
    private readonly app: App,
    private readonly record: GameRecord,
    exit: 'back' | 'quit',
  ) {
    const quit = (): void => app.host.quit();
    this.commands = [
      {
        key: 't',
        label: 'turning point',
        run: () => this.goTo(1 + (turningMove(record, this.verdicts) ?? this.count - 1)),
      },
      { key: 'escape', label: exit, run: exit === 'back' ? () => app.close() : quit },
      { key: 'q', label: 'quit', run: quit },
      { key: '?', label: 'help', run: () => app.open(new HelpScreen(app, record.stallLimit)) },
    ];
  }

  enter(): void {
    if (this.isReviewed) return;
    this.verdicts.length = 0;
    let drawnAt = 0;
    this.app.host.thinker.review(this.record, (verdict) => {
      this.verdicts.push(verdict);
      if (!this.isReviewed && performance.now() - drawnAt < REDRAW_EVERY_MS) return;
      this.app.redraw();
      drawnAt = performance.now();
    });
  }

  press(keystroke: Keystroke): void {
    const key = shortcutOf(keystroke);
    this.goTo(this.count + (STEPS[key] ?? 0));
    runCommand(this.commands, key);
  }

  draw(): ReactElement {
    const { record, count } = this;
    const { theme } = this.app.host;
    const position = positionAfter(record, count);
    const move = record.moves[count - 1];
    const verdict = this.verdicts[count - 1];
    const summary = this.isReviewed
      ? describeTurningMove(record, this.verdicts)
      : `Reviewing move ${this.verdicts.length + 1} of ${record.moves.length}...`;
    const [turningPoint, leave, quit] = this.commands;
    const hints = [
      { key: theme.ascii ? 'left' : '←', label: 'previous', run: () => this.goTo(count - 1) },
      { key: theme.ascii ? 'right' : '→', label: 'next', run: () => this.goTo(count + 1) },
      { ...turningPoint, minor: true },
      { key: 'home/end', label: 'first/last', minor: true },
      leave.label === 'back' ? leave : quit,
    ];
    const told = move
      ? [describeMove(record, move), ...announcements(record, position)].join(' ')
      : 'The start.';
    return (
      <BoardStage
        record={record}
        position={position}
        scene={this.app.slide.scene ?? stillScene(position, move)}
        viewport={this.viewport}
        progress={`move ${count} of ${record.moves.length}`}
        messages={[
          verdict ? describeVerdict(verdict) : '',
          position.result ? theme.strong(describeState(record, position)) : told,
          theme.gold(summary),
        ]}
        panel={(width, height) => this.panel(width, height)}
        keys={(width) => keyBar(hints, width, theme)}
      />
    );
  }

  private get isReviewed(): boolean {
    return this.verdicts.length === this.record.moves.length;
  }

  private goTo(wanted: number): void {
    const count = clamp(wanted, 0, this.record.moves.length);
    if (count === this.count + 1)
      this.app.slide.start(positionAfter(this.record, this.count), this.record.moves[this.count]);
    this.count = count;
  }

  private panel(width: number, height: number): Row[] {
    const { theme } = this.app.host;
    const { moves } = this.record;
    const size = { width: width - 7, height: CHART_HEIGHT, marked: this.count > 0 ? this.count - 1 : null };
    const { above, axis, below } = barChart(leadsOf(this.record), size, theme.glyphs.chart);
    const chart = [
      ...above.map((row) => `       ${theme.side.blue(row)}`),
      theme.muted(`  lead ${axis}`),
      ...below.map((row) => `       ${theme.side.red(row)}`),
    ];
    const top = height > chart.length ? chart : [];
    const shown = height - top.length;
    const first = clamp(this.count - Math.ceil(shown / 2), 0, Math.max(0, moves.length - shown));
    const list = moves.slice(first, first + shown).map((move, place): Row => {
      const index = first + place;
      const pointer = index === this.count - 1 ? theme.glyphs.turn : ' ';
      const text =
        pointer + moveRow(move, width - 1, theme, GRADE_MARKS[this.verdicts[index]?.grade ?? 'good']);
      return [{ text, target: { id: `move ${index}`, click: () => this.goTo(index + 1) } }];
    });
    return [...top, ...list];
  }
}
