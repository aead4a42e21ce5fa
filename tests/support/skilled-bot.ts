/** A fighter who cannot be hurt, parries on time and finishes at once, but never makes an echo. */
import { bit, command } from '#shared/command';
import { aimAt } from './aim-at';
import { diveBouncing } from './cheap-bots';

const toward = (hero, x) => (x < hero.x ? 'left' : 'right');
const holding = (...actions) => command(...actions.filter(Boolean));

function isAboutToBeHit(hero, { brain, world, x }) {
  const isBlowDue = brain.data.warning === 'guard' && brain.duration - brain.elapsed <= 3;
  const isSwinging = brain.ticks < 8 && hero.moves.holdsTag('guarding') && hero.input.holds('block');
  const isShotNear = world.registry.shots.some((shot) => shot.style === 'hostile' && shot.overlaps(hero, 20));
  return isShotNear || ((isBlowDue || isSwinging) && Math.abs(hero.x - x) < 120);
}

const charging = (_tick, hero, boss) => ({
  ...holding(
    !hero.gear.hasTag('fullCharge') && 'fire',
    Math.abs(hero.x - boss.x) > 200 && toward(hero, boss.x),
  ),
  aim: aimAt(hero, boss),
});

/** What it does when there is nothing to parry or finish. */
export const styles = {
  charging,
  diving: diveBouncing({ diveAt: -100, seed: 1 }),
  // Dodges back and forth under the boss, shooting.
  dodging: (tick, hero, boss) => ({
    ...holding(toward(hero, boss.x), 'run', tick % 26 === 0 && 'dodge', tick % 26 === 16 && 'fire'),
    aim: aimAt(hero, boss),
  }),
  // Shoves a crate toward wherever the boss is, if there is one.
  shoving(tick, hero, boss) {
    const crate = boss.world.registry.crates.find((each) => boss.arena.holds(each));
    return crate ? holding(toward(hero, crate.x), tick % 200 < 12 && 'jump') : charging(tick, hero, boss);
  },
};

export const skilled = (style) => (tick, hero, boss) => {
  const way = toward(hero, boss.x);
  const finishing = holding(way, 'run', hero.overlaps(boss, 12) && tick % 2 === 0 && 'fire');
  const { held, aim } = boss.brain.hasTag('finishable')
    ? finishing
    : isAboutToBeHit(hero, boss)
      ? { ...holding('block'), aim: aimAt(hero, boss) }
      : styles[style](tick, hero, boss);
  return { held: held | bit.invulnerable, aim };
};
