/** The ideas that reasons, lessons and puzzles are about, in the order in which they are taught. */
export const IDEAS = ['sweep', 'race', 'dodge', 'sacrifice', 'spoil', 'fork', 'block', 'wait'] as const;

export type Idea = (typeof IDEAS)[number];
