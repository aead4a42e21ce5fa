import { isForTwo } from '#level/level';
import { command } from '#shared/command';
import { Hero } from '../hero/hero';
import { hasHeadroom } from '../hero/hitbox';
import { length } from '../maths';
import { checkpoint, exit } from '../props/landmarks';
import type { Prop } from '../props/prop';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from './world';

/** The share of the lead that is remembered from one tick to the next. */
const memory = 0.98;

const idle = command();

/**
 * Keeps the players in the game and together: dropping in and out, coming back from death, and the leash.
 * Each of those puts a hero beside the other, which would undo a puzzle for two, so a map for two has none of them.
 */
export class Party {
  /** Positive while player two has lately done more to draw the pair apart; negative for player one. */
  lead = 0;

  constructor(private readonly world: World) {}

  /** Whom the other is brought to when they are too far apart, and whom the camera stays with. */
  get leader(): Hero {
    const { heroes } = this.world;
    const first = heroes[0] as Hero;
    const second = heroes[1];
    return second?.alive && (this.lead > 0 || !first.alive) ? second : first;
  }

  /** The exit or unlit checkpoint at which one player is waiting for the other, if there is one. */
  get wait(): { readonly landmark: Prop; readonly awaited: Hero } | undefined {
    const { level, heroes, registry, savePoint } = this.world;
    if (!isForTwo(level) || !heroes.every(({ alive }) => alive)) return undefined;
    const landmark = registry.props.find(
      (prop) =>
        (exit.owns(prop.spec) || (checkpoint.owns(prop.spec) && prop.id !== savePoint.checkpoint)) &&
        heroes.some((hero) => hero.overlaps(prop)),
    );
    const awaited = landmark && this.awaitedAt(landmark);
    return landmark && awaited && { landmark, awaited };
  }

  /**
   * In a map for two, the hero whom an exit or a checkpoint still waits for. Each player may be at an exit of
   * their own, but a checkpoint is where both come back, so they must meet at it.
   */
  awaitedAt(landmark: Prop): Hero | undefined {
    const { level, heroes, registry } = this.world;
    if (!isForTwo(level)) return undefined;
    const places = exit.owns(landmark.spec)
      ? registry.props.filter(({ spec }) => exit.owns(spec))
      : [landmark];
    return heroes.find((hero) => !hero.alive || !places.some((place) => hero.overlaps(place)));
  }

  /**
   * Player two is in the game while there are commands for them, once it is safe to stand by player one.
   * In a map for two their hero is always there, and stands idle while they are not.
   */
  seat(players: number): void {
    const { heroes, registry } = this.world;
    const second = heroes[1];
    if (isForTwo(this.world.level)) {
      if (players < 2) second?.input.read(idle);
    } else if (players > 1 && !second) {
      const first = heroes[0] as Hero;
      if (!isSafeBeside(first)) return;
      const hero = new Hero(this.world, -2);
      hero.health = first.health;
      registry.add(hero);
      this.bring(hero, first);
    } else if (players < 2 && second) {
      this.world.inventory.dropKeys(second);
      second.loseEchoes();
      second.remove();
      registry.sweep();
    }
  }

  step(): void {
    const { heroes } = this.world;
    const first = heroes[0] as Hero;
    const second = heroes[1];
    if (!second) {
      if (hasLainLongEnough(first)) this.world.restart();
    } else if (isForTwo(this.world.level)) {
      if (hasLainLongEnough(first) || hasLainLongEnough(second)) this.world.restart();
      else this.weighLead(first, second);
    } else if (hasLainLongEnough(first) && hasLainLongEnough(second)) this.world.restart();
    else {
      this.weighLead(first, second);
      this.keepTogether(first, second);
    }
  }

  save(): SavedState<Party> {
    return { lead: this.lead };
  }

  private weighLead(first: Hero, second: Hero): void {
    const dx = second.x - first.x;
    const dy = second.y - first.y;
    const apart = length(dx, dy) || 1;
    // Their common motion along the line between them says who is pulling away.
    const alongX = second.x - second.lastX + first.x - first.lastX;
    const alongY = second.y - second.lastY + first.y - first.lastY;
    this.lead = this.lead * memory + (alongX * dx + alongY * dy) / apart;
    for (const { type, source } of this.world.events) {
      if (type === 'echoPop') this.lead = source === second.id ? tuning.leashX : -tuning.leashX;
    }
  }

  private keepTogether(first: Hero, second: Hero): void {
    // Whoever is brought to the other loses their keys, so one who alone carries any leads.
    const { inventory } = this.world;
    const carrier = Number(inventory.carriesKey(second)) - Number(inventory.carriesKey(first));
    if (carrier !== 0) this.lead = carrier;
    const { leader } = this;
    const follower = leader === first ? second : first;
    const isFar =
      Math.abs(second.x - first.x) > tuning.leashX || Math.abs(second.y - first.y) > tuning.leashY;
    const stranded = follower.alive && isFar;
    if ((stranded || hasLainLongEnough(follower)) && isSafeBeside(leader)) this.bring(follower, leader);
  }

  private bring(hero: Hero, to: Hero): void {
    // The fallen come back with their partner's health, so a pair that is worn down cannot heal by dying.
    if (!hero.alive) hero.health = to.health;
    this.world.inventory.dropKeys(hero);
    hero.facing = to.facing;
    hero.safeFloor = to.safeFloor;
    hero.mercyTicks = tuning.mercyTicks;
    hero.standAt(to.x, to.y);
    hero.announce('respawn');
  }
}

function hasLainLongEnough(hero: Hero): boolean {
  return hero.ticksDead >= tuning.deathTicks;
}

/** Whether a partner who appeared at a hero's feet, stood up and did nothing would be safe there. */
function isSafeBeside(hero: Hero): boolean {
  if (!hero.alive || !(hero.onFloor || hero.inWater)) return false;
  const { x, y, width, left, right, world } = hero;
  const height = hasHeadroom(hero) ? tuning.height : tuning.lowHeight;
  const inset = tuning.hurtboxInset;
  return (
    !world.terrain.pricks(left + inset, y - height + inset, right - inset, y - inset) &&
    !world.registry.props.some((prop) => prop.endangers?.({ x, y, width, height }))
  );
}
