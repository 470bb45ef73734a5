import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';
import type { App } from '../../app/screens/app.js';
import { AppContext, TerminalContext, ThemeContext, WindowContext } from '../contexts.js';
import type { Theme } from '../theme.js';
import { ErrorCatcher } from './error-catcher.js';
import type { Input } from './input-types.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { PaintedAreas } from './painted-areas.js';
import type { Terminal, TerminalServices } from './terminal-services.js';

interface Provided {
  readonly app: App;
  readonly theme: Theme;
}

/** Joins Ink to the terminal: frames out, input in. */
export class Host {
  private readonly services: TerminalServices = {
    noteChange: () => {
      this.hasChanges = true;
    },
    keyboard: new Keyboard(),
    mouse: new Mouse(),
    paintedAreas: new PaintedAreas(),
    releaseMouse: (isReleased) => this.terminal.releaseMouse(isReleased),
  };
  private readonly stdout = Object.assign(new EventEmitter(), {
    columns: 0,
    write: (frame: string) => {
      this.hasChanges = false;
      return this.takeFrame(frame);
    },
  });
  private ink: Instance | undefined;
  private tree: ReactElement | undefined;
  private frame = '';
  private hasChanges = false;
  private isPainted = true;
  private failure: { readonly error: unknown } | undefined;

  constructor(
    private readonly screens: ReactElement,
    private readonly terminal: Terminal,
    private readonly provided: Provided,
  ) {
    this.services.paintedAreas.watch(() => this.takeFrame(this.frame));
  }

  /** Draws everything, at the window's present size. */
  draw(): void {
    const window = this.terminal.size;
    this.stdout.columns = window.columns;
    const { app, theme } = this.provided;
    this.tree = (
      <AppContext value={app}>
        <ThemeContext value={theme}>
          <TerminalContext value={this.services}>
            <WindowContext value={window}>
              <ErrorCatcher onError={this.noteError}>{this.screens}</ErrorCatcher>
            </WindowContext>
          </TerminalContext>
        </ThemeContext>
      </AppContext>
    );
    if (this.ink) this.ink.rerender(this.tree);
    else this.ink = this.start();
    this.paint();
  }

  receive(inputs: readonly Input[]): void {
    const { keyboard, mouse } = this.services;
    for (const input of inputs) {
      if (input.kind === 'click') mouse.interrupt();
      this.commit();
      if ('x' in input) mouse.point(input);
      else {
        mouse.forget();
        keyboard.press(input);
      }
    }
    // A frame that is waiting to be painted would lack what the last input did.
    if (!this.isPainted) this.commit();
  }

  /**
   * Has React apply now any change that it has yet to, so that each of several keys sees what the last one did.
   * Otherwise React is left to draw by itself, since `rerender` makes every box and text render again.
   */
  private commit(): void {
    if (this.hasChanges) this.ink?.rerender(this.tree);
  }

  private start(): Instance {
    return render(this.tree, {
      stdout: this.stdout as unknown as NodeJS.WriteStream,
      // Ink's name for writing each frame whole, and at once.
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
  }

  private readonly noteError = (error: unknown): void => {
    this.failure ??= { error };
    this.takeFrame('');
  };

  /** Ink writes before the layout effects have run, and those may change the frame again. */
  private takeFrame(frame: string): boolean {
    this.frame = frame;
    this.isPainted = false;
    void Promise.resolve().then(() => this.paint());
    return true;
  }

  private paint(): void {
    if (this.isPainted) return;
    this.isPainted = true;
    // It ends the program like any other unexpected error.
    if (this.failure) throw this.failure.error;
    // Ink cuts a text with an ellipsis of its own.
    const frame = this.frame.replaceAll('…', this.provided.theme.glyphs.ellipsis);
    const { paintedAreas } = this.services;
    this.terminal.paint(paintedAreas.over(frame.split('\n')), paintedAreas.wrappedWord);
  }
}
