/** The ideas that reasons, lessons and puzzles are about, in the order in which they are taught. */
export const IDEAS = ['stop', 'sacrifice', 'sweep', 'spoil', 'block'] as const;

export type Idea = (typeof IDEAS)[number];
