import type { Body } from '#game/physics/body';
import { Roles } from '#game/roles';
import type { World } from '#game/world/world';
import { nameOfKind } from '#screens/kind-names';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';
import { language, t } from '#words';

/** An id that play handed out may name a shot or a crate at another tick, and those cannot be inspected. */
export function subjectOf(world: World, id: number): Body | undefined {
  const entity = world.entity(id);
  const { heroes, called, enemies } = Roles.of(entity ? [entity] : []);
  return heroes.at(-1) ?? called[0] ?? enemies[0];
}

/** Who can be picked: the heroes, their called echoes, then the enemies in the picture from left to right. */
export function subjectsInView(world: World, view: Pick<View, 'toPicture'>): Body[] {
  const enemies = world.registry.enemies.filter((body) => {
    const { x, y } = view.toPicture(body.x, body.middleY);
    return x > 0 && x < pictureWidth && y > 0 && y < pictureHeight;
  });
  return [...world.heroes, ...world.registry.called, ...enemies.sort((one, other) => one.x - other.x)];
}

export function nameOf(body: Body): string {
  const [echo] = Roles.of([body]).called;
  if (echo) return echo.player === 1 ? t("second hero's echo") : t('called echo');
  if (body === body.world.heroes[0]) return t('hero');
  return body === body.world.heroes[1]
    ? t('second hero')
    : nameOfKind(body.kind).toLocaleLowerCase(language());
}
