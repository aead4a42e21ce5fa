/** The angle at which a mouse would point from the hero to a target, to the nearest 5°. */
export function aimAt(hero, target) {
  const degrees = (Math.atan2(hero.middleY - target.middleY, target.x - hero.x) * 180) / Math.PI;
  return (Math.round(degrees / 5) * 5 + 360) % 360;
}
