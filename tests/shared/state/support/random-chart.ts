import fc from 'fast-check';

export const events = ['a', 'b', 'c'];

/** A tree of two to nine states. Each is named by its place in the list, which is after its parent. */
export const randomTree = fc.array(fc.nat(), { minLength: 2, maxLength: 9, size: 'max' }).map((picks) => {
  const names = picks.map((_, index) => `S${index}`);
  // One pick in three, and any that points at no earlier state, makes an outermost state.
  const parents = picks.map((pick, index) => names.slice(0, index)[pick % Math.ceil(1.5 * index)]);
  const childrenOf = (parent?: string) => names.filter((_, index) => parents[index] === parent);
  return names.map((name, index) => ({ name, parent: parents[index], initial: childrenOf(name).at(-1) }));
});

export type Tree = { name: string; parent: string | undefined; initial: string | undefined }[];

/** A state's name and those of its ancestors, from the outside in. */
export function pathTo(tree: Tree, name: string | undefined): string[] {
  const state = tree.find((other) => other.name === name);
  return state ? [...pathTo(tree, state.parent), state.name] : [];
}
