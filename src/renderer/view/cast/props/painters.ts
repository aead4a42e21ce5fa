import type { Prop } from '#game/props/prop';
import type { PropClasses } from '#game/world/kinds';
import * as all from './all';
import type { PropPainter } from './prop-painter';

/** A prop with no painter, or with that of another class, does not compile. */
const painters: { readonly [Type in keyof PropClasses]: PropPainter<PropClasses[Type]> } = all;

export function painterOf<Drawn extends PropClasses[keyof PropClasses] | Prop>({
  kind,
}: Drawn): PropPainter<Drawn> {
  return painters[kind as keyof PropClasses] as PropPainter<Drawn>;
}
