/** A colour as 0xRRGGBB. */
export type Rgb = number;

type Channels = readonly [red: number, green: number, blue: number];

/** The 256 colours are 16 that vary, a cube with these levels of each channel, and 24 greys. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;
const LAST_GREY = 255;
/** Two channels that differ by more than this give a colour its hue. */
const HUE_GAP = 3;

export const channelsOf = (rgb: Rgb): Channels => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

const rgbOf = (red: number, green: number, blue: number): Rgb => (red << 16) | (green << 8) | blue;

/** `share` is how much of `over` there is, from 0 to 1. */
export function blend(under: Rgb, over: Rgb, share: number): Rgb {
  const channel = (shift: number): number =>
    Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share);
  return rgbOf(channel(16), channel(8), channel(0));
}

export function rgbOf256(index: number): Rgb {
  if (index >= FIRST_GREY) return 0x010101 * (8 + 10 * (index - FIRST_GREY));
  const level = (unit: number): number => CUBE_LEVELS[Math.floor((index - FIRST_OF_CUBE) / unit) % 6];
  return rgbOf(level(36), level(6), level(1));
}

/**
 * The nearest of the 256 colours that has the same hue, or else a grey. The very nearest would turn dark gold
 * to olive, and dark blue to teal.
 */
export function nearestOf256(rgb: Rgb): number {
  const wanted = channelsOf(rgb);
  const [reds, greens, blues] = wanted.map((channel) => [
    CUBE_LEVELS.findLastIndex((level) => level <= channel),
    CUBE_LEVELS.findIndex((level) => level >= channel),
  ]);
  const mean = (wanted[0] + wanted[1] + wanted[2]) / 3;
  let best = Math.min(LAST_GREY, FIRST_GREY + Math.max(0, Math.round((mean - 8) / 10)));
  let least = squaredDistance(wanted, channelsOf(rgbOf256(best)));
  for (const red of reds)
    for (const green of greens)
      for (const blue of blues) {
        const found: Channels = [CUBE_LEVELS[red], CUBE_LEVELS[green], CUBE_LEVELS[blue]];
        const distance = squaredDistance(wanted, found);
        if (distance < least && keepsHue(wanted, found)) {
          best = FIRST_OF_CUBE + 36 * red + 6 * green + blue;
          least = distance;
        }
      }
  return best;
}

function squaredDistance(a: Channels, b: Channels): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** Whether the channels are in the same order of strength. */
function keepsHue(wanted: Channels, found: Channels): boolean {
  return wanted.every((channel, index) => {
    const next = (index + 1) % 3;
    const gap = channel - wanted[next];
    return Math.abs(gap) <= HUE_GAP || Math.sign(gap) === Math.sign(found[index] - found[next]);
  });
}
