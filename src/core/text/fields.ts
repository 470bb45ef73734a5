// For checking JSON that was stored, or an argument from JavaScript.

export type Fields = Partial<Record<string, unknown>>;

/** None for a value that is no object. */
export const fieldsOf = (value: unknown): Fields => Object(value);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
