/** Something a person gave or asked for cannot be used. The message says why, in one line. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
