/** A front end's words for each kind of a union. A kind that is left out does not compile. */
export type WordingTable<Item extends { readonly kind: string }, Words> = {
  readonly [Kind in Item['kind']]: (item: Item & { readonly kind: Kind }) => Words;
};

export function inWords<Item extends { readonly kind: string }, Words>(
  item: Item,
  table: WordingTable<Item, Words>,
): Words {
  return table[item.kind as Item['kind']](item);
}
