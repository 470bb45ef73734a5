import type { Reason } from '../../core/computer/reasons/reason.js';
import type { Side } from '../../core/engine/board.js';
import { gainOf, starsOf } from '../../core/engine/game.js';
import type { Players } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';
import { describeOutcomeOf, listWithAnd, movesToTake, theMines, Wording } from './wording.js';

const LONGEST = 160;

/** Why the better move beats the worse, in at most 160 characters. The side given as `you` is called that. */
export function describeReason(players: Players, reason: Reason, you?: Side): string {
  const { cost, lines } = reason;
  const horizon = cost ? ` Over two moves each, ${lines.better[0]} is ${plural(cost, 'point')} better.` : '';
  // Where room is short the aside goes first, then long names give way to Blue and Red, and last the second sentence goes.
  const texts = [players, {}].flatMap((names) => {
    const wording = new Wording(reason, { players: names, you });
    const contrast = describeContrast(wording, wording.conceded());
    return [contrast + describeAside(wording) + horizon, contrast + horizon];
  });
  const shortest = (): string => describeContrast(new Wording(reason, { players: {}, you }), '') + horizon;
  return texts.find((text) => text.length <= LONGEST) ?? shortest();
}

/** `conceded` is what the opponent gets in the worse line, if that is to be told. */
function describeContrast(wording: Wording, conceded: string): string {
  const { reason, stake, mover, opponent, betterLine, worseLine } = wording;
  const { idea } = reason;
  const [better, worse] = [betterLine[0].to, worseLine[0].to];
  const afterWorse = (clause: string): string => clause && ` After ${worse}, ${clause}.`;
  const only = (deed: string, loss: string = conceded): string =>
    `${better} ${deed}${loss ? `.${afterWorse(loss)}` : `, unlike ${worse}.`}`;
  const taken = `${reason.stake}` === better ? stake.replace(better, 'the star there') : stake;
  switch (idea.kind) {
    case 'more-points': {
      if (worseLine[0].events.length === 0) return only(`takes ${taken}`);
      const more = gainOf(betterLine[0]) - gainOf(worseLine[0]);
      return `${better} takes ${taken}, and gains ${more} more than ${worse}.${afterWorse(conceded)}`;
    }
    case 'spoils':
      return only(`takes ${taken} before ${wording.name(opponent)} can`);
    case 'lines-up':
      return only(`lines up ${stake}${wording.pastMines}`);
    case 'two-ways':
      return only(
        `aims two ways at once, at ${listWithAnd(idea.stars)}`,
        conceded && wording.conceded(stake),
      );
    case 'waits':
      return only(`waits, and keeps ${stake} lined up${wording.pastMines}`);
    case 'blocks':
      return only(`blocks the square from which ${wording.name(opponent)} would take ${stake}`);
    case 'pays':
      return only(
        `pays ${idea.price} for ${theMines(idea.mines)} to ${wording.isTakenAtOnce ? 'take' : 'line up'} ${stake}`,
      );
    case 'first':
      return only(
        wording.isTakenAtOnce
          ? `takes ${taken} while there is time`
          : `is nearer to ${stake}, and gets there first ${wording.route}`,
      );
    case 'gets':
      return only(wording.isTakenAtOnce ? `takes ${taken}` : `leads to ${stake} ${wording.route}`);
    case 'denies':
      return `After ${worse}, ${wording.conceded(stake)}. Not so after ${better}.`;
    case 'avoids-mine': {
      const instead =
        idea.stars.length > 0
          ? `${better} leads to ${listWithAnd(idea.stars)} without that`
          : `${better} avoids that`;
      return movesToTake(worseLine, mover, reason.stake) === 1
        ? `${worse} pays ${reason.points} for ${stake}. ${instead}.`
        : `After ${worse}, ${wording.paid(worseLine, mover)}. ${instead}.`;
    }
    case 'leaves-mine':
      return `After ${better}, ${wording.paid(betterLine, opponent)}. Not so after ${worse}.`;
    case 'burns':
      return `${worse} burns on ${stake}, which loses the game. ${better} is safe.`;
    case 'ends': {
      const [last, open] = worseLine[0].position.result ? [worseLine[0], better] : [betterLine[0], worse];
      return `${last.to} ends the game ${describeOutcomeOf(last)}. ${open} keeps it going.`;
    }
    case 'deep':
      return `The difference between ${better} and ${worse} lies deep. Compare their lines.`;
  }
}

/** Answers "but the worse move takes more", if the better line gets those stars as well. */
function describeAside({ betterLine, worseLine: [worse], mover, reason }: Wording): string {
  const stars = starsOf(worse).filter((star) => !betterLine[0].path.includes(star));
  const canWait = reason.stake.length > 0 && movesToTake(betterLine, mover, stars) > 0;
  return canWait ? ` What ${worse.to} takes can wait.` : '';
}

/** A first hint. It points at the stake, and never names the better move's square. */
export function describeClue(players: Players, reason: Reason): string {
  const wording = toMover(players, reason, true);
  const { idea, lines } = reason;
  const { stake } = wording;
  const opponent = wording.name(wording.opponent);
  switch (idea.kind) {
    case 'more-points':
      return `Take ${stake} while you can.`;
    case 'spoils':
      return `${opponent} is aiming at ${stake}. Get there first.`;
    case 'lines-up':
      return `Line up ${stake}.`;
    case 'two-ways':
      return `Aim two ways at once: at ${idea.stars[0]}, and at another star.`;
    case 'waits':
      return `Take nothing yet, and keep ${stake} lined up.`;
    case 'blocks':
      return `${opponent} wants a square that lines up ${stake}. Stand on it.`;
    case 'pays':
      return idea.mines[0] === lines.better[0]
        ? `A mine is worth its price, to ${wording.isTakenAtOnce ? 'take' : 'line up'} ${stake}.`
        : `The mine on ${idea.mines[0]} is worth its price.`;
    case 'first':
      return `Get to ${stake} before ${opponent} does.`;
    case 'gets':
      return `Find the move that wins ${stake} for you.`;
    case 'denies':
      return `Keep ${opponent} from getting ${stake}.`;
    case 'avoids-mine': {
      const star = idea.stars.find((square) => square !== lines.better[0]);
      return star ? `Get to ${star} without paying for ${stake}.` : `Find a way not to pay for ${stake}.`;
    }
    case 'leaves-mine':
      return `Let ${opponent} be the one to pay for ${stake}.`;
    case 'burns':
      return `Crossing ${stake} now would burn you.`;
    case 'ends':
      return wording.worseLine[0].position.result
        ? `${lines.worse[0]} ends the game too soon.`
        : 'You can end the game now.';
    case 'deep':
      return `${lines.worse[0]} is tempting, but look further.`;
  }
}

/**
 * A clause for what the worse move leads to, said to the mover: "Red gets e7 (1 point) at once". Empty if nothing short
 * is true. To someone who `isSolving`, it does not name the better move's square.
 */
export function describeDrawback(players: Players, reason: Reason, isSolving: boolean): string {
  const wording = toMover(players, reason, isSolving);
  const { worseLine, mover, stake } = wording;
  if (reason.idea.kind === 'avoids-mine') return wording.paid(worseLine, mover);
  if (reason.idea.kind === 'ends' && worseLine[0].position.result)
    return `the game ends ${describeOutcomeOf(worseLine[0])}`;
  return wording.conceded(stake);
}

function toMover(players: Players, reason: Reason, isSolving: boolean): Wording {
  return new Wording(reason, { players, you: reason.position.turn ?? undefined, isSolving });
}
