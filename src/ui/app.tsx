import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Thinker } from '../computer/thinker.js';
import type { WindowSize } from '../terminal/full-screen.js';
import type { Input, Keystroke, Pointer } from '../terminal/input.js';
import { Slide } from './board/slide.js';
import { SceneryContext } from './components/scenery.js';
import { TooSmall } from './components/too-small.js';
import { inkLayout } from './ink-layout.js';
import { shortcutOf } from './keys.js';
import { fits } from './layout.js';
import { Surfaces } from './surfaces.js';
import type { Theme } from './theme.js';

/**
 * A screen keeps its state in itself, not in React, so that each of several keys that arrive before one
 * frame sees what the one before it did.
 */
export interface Screen {
  press(keystroke: Keystroke): void;
  draw(): ReactElement;
  /** It is now the screen in front. */
  enter?(): void;
  leave?(): void;
}

/** What the app needs of the world. */
export interface Host {
  readonly theme: Theme;
  readonly thinker: Thinker;
  size(): WindowSize;
  paint(rows: readonly (string | undefined)[]): void;
  quit(): void;
}

const DOUBLE_CLICK_MS = 400;

/** Keeps the stack of screens, and routes keys and the mouse to the one in front. */
export class App {
  readonly slide = new Slide(() => this.redraw());
  private readonly screens: Screen[] = [];
  private readonly surfaces = new Surfaces();
  private readonly layOut = inkLayout();
  private stale = true;
  private hovered: string | undefined;
  private lastClick: (Pointer & { id: string | undefined; at: number }) | undefined;

  constructor(readonly host: Host) {}

  open(screen: Screen): void {
    this.rearrange(() => this.screens.push(screen));
  }

  close(): void {
    this.rearrange(() => this.screens.pop());
  }

  /** Closes all but the first screen. */
  goHome(): void {
    this.rearrange(() => this.screens.splice(1));
  }

  receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if ('x' in input) this.point(input);
      else this.press(input);
    }
    if (this.stale) this.redraw();
  }

  redraw(): void {
    const window = this.host.size();
    this.stale = false;
    // Out of the flow, so that Ink builds no canvas of its own, whose cost would grow with the window.
    this.layOut(
      <SceneryContext value={{ theme: this.host.theme, window, surfaces: this.surfaces }}>
        <Box
          position="absolute"
          width={window.columns}
          height={window.rows}
          justifyContent="center"
          alignItems="center"
        >
          {fits(window) ? this.screens.at(-1)?.draw() : <TooSmall />}
        </Box>
      </SceneryContext>,
    );
    this.host.paint(this.surfaces.draw());
  }

  private rearrange(change: () => void): void {
    this.screens.at(-1)?.leave?.();
    this.host.thinker.cancel();
    change();
    this.screens.at(-1)?.enter?.();
  }

  private press(keystroke: Keystroke): void {
    this.slide.stop();
    this.hovered = undefined;
    this.lastClick = undefined;
    this.stale = true;
    if (fits(this.host.size())) this.screens.at(-1)?.press(keystroke);
    else if (shortcutOf(keystroke) === 'q') this.host.quit();
  }

  private point(pointer: Pointer): void {
    if (pointer.kind === 'click' && this.slide.scene) {
      this.slide.stop();
      this.stale = true;
    }
    // The mouse points at a frame, which has to show what the input before it did.
    if (this.stale) this.redraw();
    const target = this.surfaces.targetAt(pointer.x, pointer.y);
    if (pointer.kind === 'hover') {
      if (target?.id === this.hovered || this.slide.scene) return;
      this.hovered = target?.id;
      target?.hover?.();
    } else {
      if (this.isStrayDoubleClick(pointer, target?.id)) return;
      this.lastClick = { ...pointer, id: target?.id, at: performance.now() };
      target?.click();
    }
    this.stale = target !== undefined;
  }

  /** The second half of a double click must not hit whatever the first half put in its place. */
  private isStrayDoubleClick({ x, y }: Pointer, id: string | undefined): boolean {
    const last = this.lastClick;
    return last?.x === x && last.y === y && last.id !== id && performance.now() - last.at < DOUBLE_CLICK_MS;
  }
}
