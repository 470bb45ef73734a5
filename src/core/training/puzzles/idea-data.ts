// Written by `npm run puzzles:explain`, in the order of data.ts.

export const NUMBERED_IDEAS: string = `
stop stop stop sweep stop spoil stop stop spoil sacrifice
- sacrifice sacrifice spoil - spoil spoil spoil stop spoil
stop sacrifice stop stop block sacrifice spoil sacrifice sweep sweep
spoil sacrifice block block spoil sweep block stop stop sweep
stop stop sweep spoil sacrifice spoil block stop spoil stop
block spoil block spoil sweep stop spoil block stop spoil
spoil stop spoil block block block spoil spoil spoil stop
spoil block spoil spoil spoil spoil spoil block spoil stop
stop spoil - - spoil spoil sweep stop spoil spoil
stop sweep spoil - spoil block spoil sweep block stop
block sweep spoil spoil - sacrifice sacrifice spoil - spoil
sacrifice spoil - block spoil spoil - - - -
sacrifice - - spoil sacrifice - sweep spoil - block
spoil spoil stop spoil sacrifice spoil - sacrifice - -
spoil sacrifice - sacrifice sweep spoil block spoil - spoil
sacrifice - block spoil spoil spoil spoil sweep spoil spoil
sacrifice spoil spoil block spoil spoil sweep sacrifice sacrifice spoil
sacrifice spoil - block sacrifice sacrifice sacrifice spoil spoil -
spoil spoil spoil - - spoil block spoil spoil stop
spoil spoil spoil spoil spoil spoil - spoil spoil spoil
spoil spoil spoil stop spoil stop spoil block spoil spoil
spoil stop - - stop spoil spoil block sweep stop
sweep spoil spoil stop spoil sweep - - spoil -
- spoil - - spoil spoil spoil spoil spoil spoil
spoil - spoil spoil spoil spoil spoil spoil spoil spoil
spoil stop spoil stop spoil spoil stop - spoil stop
spoil stop stop spoil stop - spoil spoil stop stop
spoil spoil stop stop sweep spoil spoil sweep spoil spoil
spoil stop spoil stop - sweep stop block sweep spoil
stop stop spoil stop stop block stop block stop stop
`;
