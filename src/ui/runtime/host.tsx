import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';
import { type Devices, type Outside, SceneryContext } from '../contexts.js';
import type { WindowSize } from './full-screen.js';
import type { Input } from './input.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { Surfaces } from './painted-areas.js';

export interface Terminal {
  readonly size: WindowSize;
  paint(lines: readonly string[]): void;
}

/** Joins Ink to the terminal: frames out, input in. */
export class Host {
  private readonly devices: Devices = {
    keyboard: new Keyboard(),
    mouse: new Mouse(),
    surfaces: new Surfaces(),
  };
  private readonly stdout = Object.assign(new EventEmitter(), {
    columns: 0,
    write: (frame: string) => this.takeFrame(frame),
  });
  private ink: Instance | undefined;
  private tree: ReactElement | undefined;
  private frame = '';
  private isPainted = true;

  constructor(
    private readonly app: ReactElement,
    private readonly terminal: Terminal,
    private readonly outside: Outside,
  ) {
    this.devices.surfaces.watch(() => this.takeFrame(this.frame));
  }

  /** Draws everything, at the window's present size. */
  draw(): void {
    const window = this.terminal.size;
    this.stdout.columns = window.columns;
    this.tree = (
      <SceneryContext value={{ ...this.outside, ...this.devices, window }}>{this.app}</SceneryContext>
    );
    this.ink ??= this.start();
    this.isPainted = false;
    this.commit();
    this.paint();
  }

  receive(inputs: readonly Input[]): void {
    const { keyboard, mouse } = this.devices;
    for (const input of inputs) {
      if (input.kind === 'click') {
        mouse.interrupt();
        this.commit();
      }
      if ('x' in input) mouse.point(input);
      else {
        mouse.forget();
        keyboard.press(input);
      }
      this.commit();
    }
    this.paint();
  }

  /** Has React apply every change of state now, so that each of several keys sees what the last one did. */
  private commit(): void {
    this.ink?.rerender(this.tree);
  }

  private start(): Instance {
    const ink = render(null, {
      stdout: this.stdout as unknown as NodeJS.WriteStream,
      // Ink's name for writing each frame whole, and at once.
      debug: true,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    // A component that throws rejects this, which ends the program like any other unexpected error.
    void ink.waitUntilExit();
    return ink;
  }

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
    // Ink cuts a text with an ellipsis of its own.
    const frame = this.frame.replaceAll('…', this.outside.theme.glyphs.ellipsis);
    this.terminal.paint(this.devices.surfaces.over(frame.split('\n')));
  }
}
