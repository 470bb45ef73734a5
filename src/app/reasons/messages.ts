// Puts a reason into words. Every timing and every "gets" is read from the reason's own lines.
import { starsOf } from '../../core/computer/reasons/aims.js';
import type { Reason } from '../../core/computer/reasons/reason.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { gainOf, playedOn } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import type { Move } from '../../core/engine/rules.js';
import { columnLetter, columnOf, rowOf, type Square } from '../../core/engine/square.js';
import { plural } from '../../core/text/numbers.js';

const LONGEST = 160;
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Why the better move beats the worse, in at most 160 characters. The side given as `you` is called that. */
export function describeReason(players: Players, reason: Reason, you?: Side): string {
  // Where room is short the aside goes first, and then long names give way to Blue and Red.
  const texts = [players, {}].flatMap((names) => {
    const telling = new Telling(reason, names, you);
    const [main, aside] = [contrastOf(telling), asideOf(telling)];
    return [`${main} ${aside}`.trimEnd(), main];
  });
  return texts.find((text) => text.length <= LONGEST) ?? texts[texts.length - 1];
}

/** A first hint, said to the mover. It points at the stake, and never names the better move's square. */
export function describeClue(players: Players, reason: Reason): string {
  const telling = new Telling(reason, players, reason.position.turn ?? undefined, { hidesBetter: true });
  const { idea } = reason;
  const { stake, other, worse } = telling;
  switch (idea.kind) {
    case 'more-points':
      return `Take ${stake} while you can.`;
    case 'spoils':
      return `${other} is aiming at ${stake}. Get there first.`;
    case 'lines-up':
      return `Line up ${stake}.`;
    case 'two-ways':
      return `Aim two ways at once: at ${idea.stars[0]}, and at another star.`;
    case 'waits':
      return `Take nothing yet, and keep ${stake} lined up.`;
    case 'blocks':
      return `${other} wants a square that lines up ${stake}. Stand on it.`;
    case 'pays':
      return `A mine is worth its price, to ${telling.winsIn === 1 ? 'take' : 'line up'} ${stake}.`;
    case 'first':
      return `Get to ${stake} before ${other} does.`;
    case 'gets':
      return `Find the move that wins ${stake} for you.`;
    case 'denies':
      return `Keep ${other} from getting ${stake}.`;
    case 'avoids-mine': {
      const [star] = idea.stars.filter((square) => square !== reason.lines.better[0]);
      return star ? `Get to ${star} without paying for ${stake}.` : `Find a way not to pay for ${stake}.`;
    }
    case 'burns':
      return `Keep clear of ${stake}.`;
    case 'leaves-mine':
      return `Let ${other} be the one to pay for ${stake}.`;
    case 'ends':
      return worse[0].position.result
        ? `${worse[0].to} ends the game too soon.`
        : 'You can end the game now.';
    case 'deep':
      return `${worse[0].to} is tempting, but look further.`;
  }
}

/** What the worse move leads to, said to the mover, with no word of the better one. Empty if nothing short is true. */
export function describeDrawback(players: Players, reason: Reason): string {
  const telling = new Telling(reason, players, reason.position.turn ?? undefined, { hidesBetter: true });
  const { kind } = reason.idea;
  if (kind === 'avoids-mine') return minePaidOf(telling);
  if (kind === 'ends' && telling.worse[0].position.result) return `It ${endingOf(telling.worse[0])}.`;
  return telling.loss(telling.stake);
}

/** The parts that the sentences about one reason share. */
class Telling {
  readonly better: readonly Move[];
  readonly worse: readonly Move[];
  readonly side: Side;
  /** The stake in words, with its worth. */
  readonly stake: string;
  readonly other: string;
  /** The mover's moves in the better line until the stake is taken; 0 if the mover does not take it. */
  readonly winsIn: number;

  constructor(
    readonly reason: Reason,
    private readonly players: Players,
    private readonly you?: Side,
    { hidesBetter = false } = {},
  ) {
    const { position, lines, stake } = reason;
    this.better = playedOn(position, lines.better);
    this.worse = playedOn(position, lines.worse);
    this.side = this.better[0].side;
    this.stake = nameStake(reason, hidesBetter ? this.better[0] : undefined);
    this.other = this.name(otherSide(this.side));
    this.winsIn = movesToTake(this.better, this.side, stake);
  }

  /** "Red gets", or "you get". */
  does(side: Side, verb: string): string {
    return `${this.name(side)} ${verb}${side === this.you ? '' : 's'}`;
  }

  /** That the other side gets the stake in the worse line, and when. Empty if it does not. */
  loss(what: string = this.reason.stake.length > 1 ? 'them' : 'it'): string {
    const other = otherSide(this.side);
    const moves = movesToTake(this.worse, other, this.reason.stake);
    return moves > 0 && !isAboutMines(this.reason)
      ? `After ${this.worse[0].to}, ${this.does(other, 'get')} ${what} ${inMoves(moves)}.`
      : '';
  }

  private name(side: Side): string {
    return side === this.you ? 'you' : labelOf(this.players, side);
  }
}

function contrastOf(telling: Telling): string {
  const { reason, stake, side, other, winsIn } = telling;
  const { idea, cost } = reason;
  const [better, worse] = [telling.better[0].to, telling.worse[0].to];
  const opponent = otherSide(side);
  const loss = telling.loss();
  const against = (claim: string): string =>
    loss ? `${claim}. ${loss}` : `${claim}, and ${worse} does not.`;
  const sentence = (): string => {
    switch (idea.kind) {
      case 'more-points': {
        const more = gainOf(telling.better[0]) - gainOf(telling.worse[0]);
        if (telling.worse[0].events.length === 0) return against(`${better} takes ${stake}`);
        return `${better} takes ${stake}, and gains ${more} more than ${worse}. ${loss}`.trimEnd();
      }
      case 'spoils':
        return against(`${better} takes ${stake} before ${other} can`);
      case 'lines-up':
        return against(`${better} lines up ${stake}`);
      case 'two-ways':
        return `${better} aims two ways at once, at ${listed(idea.stars)}, and ${worse} does not. ${telling.loss(stake)}`.trimEnd();
      case 'waits':
        return against(`${better} waits, and keeps ${stake} lined up`);
      case 'blocks':
        return `${better} blocks the square from which ${other} would take ${stake}. ${loss}`;
      case 'pays':
        return against(
          `${better} pays ${idea.price} for ${theMines(idea.mines)} to ${winsIn === 1 ? 'take' : 'line up'} ${stake}`,
        );
      case 'first':
        if (winsIn === 1) return against(`${better} takes ${stake} while there is time`);
        return against(`${better} is nearer to ${stake}, and gets there first ${routeOf(telling)}`);
      case 'gets':
        return against(
          winsIn === 1 ? `${better} takes ${stake}` : `${better} leads to ${stake} ${routeOf(telling)}`,
        );
      case 'denies':
        return `${telling.loss(stake)} Not so after ${better}.`;
      case 'avoids-mine':
        return idea.stars.length > 0
          ? `${minePaidOf(telling)} ${better} leads to ${listed(idea.stars)} without that.`
          : `${minePaidOf(telling)} Not so after ${better}.`;
      case 'leaves-mine': {
        const when = inMoves(movesToTake(telling.better, opponent, reason.stake));
        return `After ${better}, ${telling.does(opponent, 'pay')} ${reason.points} for ${stake} ${when}. Not so after ${worse}.`;
      }
      case 'burns':
        return `${worse} burns on ${stake}, which loses the game. ${better} is safe.`;
      case 'ends': {
        const [last, open] = telling.worse[0].position.result
          ? [telling.worse[0], better]
          : [telling.better[0], worse];
        return `${last.to} ${endingOf(last)}. ${open} keeps it going.`;
      }
      case 'deep':
        return cost
          ? `The difference between ${better} and ${worse} lies deep. Compare their lines.`
          : `The difference between ${better} and ${worse} lies deep, with no short reason. Compare their lines.`;
    }
  };
  return cost
    ? `${sentence()} Over two moves each, ${better} is ${plural(cost, 'point')} better.`
    : sentence();
}

/** Answers "but the worse move takes more", if the better line gets those stars as well. */
function asideOf({ better, worse, side, reason }: Telling): string {
  const stars = starsOf(worse[0]).filter((star) => !better[0].path.includes(star));
  const canWait = stars.length > 0 && movesToTake(better, side, stars) > 0;
  return canWait && reason.stake.length > 0 ? `What ${worse[0].to} takes can wait.` : '';
}

/** The mover's stops in the better line, between the first move and the one that takes the stake. */
function routeOf({ better, side, winsIn }: Telling): string {
  const stops = better.filter((move) => move.side === side).slice(1, winsIn - 1);
  return stops.length > 0 ? `by way of ${listed(stops.map(({ to }) => to))}` : 'with the next move';
}

function minePaidOf(telling: Telling): string {
  const { worse, side, reason, stake } = telling;
  const moves = movesToTake(worse, side, reason.stake);
  return moves === 1
    ? `${worse[0].to} pays ${reason.points} for ${stake}.`
    : `After ${worse[0].to}, ${telling.does(side, 'pay')} ${reason.points} for ${stake} ${inMoreMoves(moves - 1)}.`;
}

function endingOf({ side, position: { scores } }: Move): string {
  const [own, theirs] = [scores[side], scores[otherSide(side)]];
  const result = own === theirs ? 'draw' : own > theirs ? 'win' : 'loss';
  return `ends the game in a ${result}, ${own} to ${theirs}`;
}

/** How many moves the side makes in the line until it has had all these squares; 0 if it never has. */
function movesToTake(line: readonly Move[], side: Side, squares: readonly Square[]): number {
  const moves = line.filter((move) => move.side === side);
  const counts = squares.map(
    (square) => 1 + moves.findIndex(({ events }) => events.some((event) => event.square === square)),
  );
  return counts.includes(0) ? 0 : Math.max(0, ...counts);
}

function isAboutMines({ idea: { kind } }: Reason): boolean {
  return kind === 'avoids-mine' || kind === 'leaves-mine' || kind === 'burns';
}

/** A stake on the square of the `hidden` move is told by the row or column that the move runs into. */
function nameStake(reason: Reason, hidden?: Move): string {
  const { stake, points } = reason;
  const noun = isAboutMines(reason) ? 'mine' : 'star';
  const worth = noun === 'star' ? ` (${plural(points, 'point')})` : '';
  if (!hidden && noun === 'star' && `${stake}` === reason.lines.better[0]) return `the star there${worth}`;
  if (!hidden || !stake.includes(hidden.to)) return noun === 'star' ? listed(stake) + worth : theMines(stake);
  const { from, to } = hidden;
  const place =
    rowOf(from) === rowOf(to) ? `in column ${columnLetter(columnOf(to))}` : `on row ${rowOf(to) + 1}`;
  const named = stake.filter((square) => square !== to);
  return listed([...named, `a ${noun} ${place}`]) + worth;
}

function theMines(mines: readonly Square[]): string {
  return `the ${mines.length > 1 ? 'mines' : 'mine'} on ${listed(mines)}`;
}

function inMoves(count: number): string {
  return count === 1 ? 'at once' : `in ${COUNTS[count] ?? count} moves`;
}

function inMoreMoves(count: number): string {
  return count === 1 ? 'with the next move' : `in ${COUNTS[count] ?? count} more moves`;
}

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
