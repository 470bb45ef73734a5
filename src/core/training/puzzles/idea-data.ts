// Written by `npm run puzzles:explain`, in the order of data.ts.

export const NUMBERED_IDEAS: string = `
race race race sweep race race race race sweep race
race race sacrifice spoil race sacrifice sweep sacrifice race spoil
sweep sacrifice wait fork block sacrifice race sacrifice sweep sweep
race sacrifice block block race sweep fork race race fork
sweep sweep wait race sacrifice sacrifice block spoil sacrifice sweep
block block block sacrifice sweep sweep sacrifice block race spoil
sacrifice race sacrifice block block block sacrifice race race race
sacrifice block sweep sacrifice race fork race block sweep race
race race race race spoil spoil spoil sweep wait block
sweep sweep fork race fork sacrifice fork sweep block race
block sweep wait spoil race sacrifice sacrifice spoil - race
sacrifice sacrifice block sacrifice spoil sweep sweep race sacrifice race
sacrifice block race sacrifice sacrifice sweep race sweep race block
sweep spoil sweep sacrifice sacrifice spoil sweep sacrifice race sweep
sacrifice sacrifice race sacrifice spoil race block race wait race
sacrifice race block race sweep race sweep sweep spoil sweep
sacrifice dodge sacrifice sacrifice sweep race sweep sacrifice sacrifice wait
race sweep race fork sacrifice sacrifice sacrifice spoil spoil race
sacrifice sacrifice sacrifice race race sacrifice block race wait race
race sweep race race wait race race wait spoil spoil
race sweep wait wait sweep sweep race block sacrifice race
sweep race race spoil race race wait block sweep sweep
sweep race race race race sweep sweep dodge race sacrifice
spoil sweep sacrifice - race race race race race race
race race race sweep race race race sweep race sweep
race race spoil - race race race race race fork
race sweep race sweep race race spoil sweep race race
race fork race race sweep sacrifice sweep sweep race race
sweep race race sweep race sweep sweep block race race
race race sweep race race block race block sweep fork
`;
