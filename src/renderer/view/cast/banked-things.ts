import type { ScopeBank } from '#game/echoes/scope-bank';
import type { Entity, EntitySnapshot } from '#game/entity';
import { Roles } from '#game/roles';
import { recreate } from '#game/world/kinds';
import type { World } from '#game/world/world';
import { echoTones } from '../art/palette';
import type { SceneryPainter } from '../painter';
import type { DrawContext } from './draw-context';
import { figureOf } from './enemies/figures';
import { brightness } from './materials';
import { painterOf } from './props/painters';
import { rewindTicks } from './props/scope';
import { cachedRecolour } from './rig/bake';
import { lerpVec, origin, type Vec } from './rig/geometry';
import { drawShot } from './shots';

/** Something nearer than this to where it was banked has not moved enough to need an image. */
const leastMove = 6;

/** Something that a pop would put back. */
interface Change {
  /** The thing as it was banked, in an entity that is no part of the world. */
  readonly image: Entity;
  /** How far it has moved since, or `origin` if it is gone or has changed shape. */
  readonly moved: Vec;
}

/** Most of it takes the middle tone, since the palest looks grey when it is see-through. */
const inEchoTones = cachedRecolour((colour) => {
  const level = brightness(colour);
  return echoTones[level < 70 ? 0 : level < 235 ? 1 : 2];
});

/** Draws in the colours of an echo, moved aside, and with no light. */
function echoPainter(painter: SceneryPainter, alpha: number, [across, down]: Vec): SceneryPainter {
  return {
    visible: painter.visible,
    sprite: (sprite, x, y, style) =>
      painter.sprite(inEchoTones(sprite), x + across, y + down, {
        ...style,
        solid: 0,
        tint: 0xffffff,
        alpha: alpha * (style?.alpha ?? 1),
      }),
    rectangle: (left, top, width, height, _, own = 1) =>
      painter.rectangle(left + across, top + down, width, height, echoTones[1], alpha * own),
    glow() {},
    image() {},
  };
}

function drawThing(thing: Entity, context: DrawContext): void {
  const { props, crates, enemies, shots } = Roles.of([thing]);
  for (const prop of [...props, ...crates]) painterOf(prop).inFront(prop, context);
  for (const enemy of enemies)
    context.painter.sprite(figureOf(enemy).spriteOf(enemy), enemy.x, enemy.y, { scaleX: enemy.facing });
  for (const shot of shots) drawShot(shot, context);
}

function blocksOf(entity: Entity): string | undefined {
  return Roles.of([entity]).solids[0]?.blocks;
}

/** Shows what the scopes hold: a faint image of each banked thing that has moved or gone, and its way back at a pop. */
export class BankedThings {
  private readonly images = new WeakMap<EntitySnapshot, Entity>();
  /** What each bank held on the last tick, since a pop leaves no trace of where things were before it. */
  private held = new Map<ScopeBank, Change[]>();
  private rewinds: { readonly tick: number; readonly changes: readonly Change[] }[] = [];

  /** Call it after each tick. */
  step(world: World): void {
    const before = this.held;
    const banks = world.heroes.flatMap(({ echoes }) => echoes.flatMap(({ bank }) => bank ?? []));
    this.held = new Map(banks.map((bank) => [bank, this.changesOf(bank, world)]));
    this.rewinds = this.rewinds.filter(({ tick }) => world.tick - tick < rewindTicks);
    for (const [bank, changes] of before) {
      const isRestored = world.events.some(
        ({ type, source }) => type === 'scopeRestore' && bank.scopes.includes(source),
      );
      if (isRestored && !this.held.has(bank)) this.rewinds.push({ tick: world.tick, changes });
    }
  }

  draw(context: DrawContext): void {
    const { painter, world } = context;
    const drawImage = (image: Entity, alpha: number, offset: Vec): void =>
      drawThing(image, { ...context, painter: echoPainter(painter, alpha, offset) });
    for (const { echoes } of world.heroes) {
      // An older echo's images would be taken for the newest one's.
      const bank = echoes.findLast((echo) => echo.bank)?.bank;
      for (const { image } of bank ? this.changesOf(bank, world) : []) drawImage(image, 0.5, origin);
    }
    for (const { tick, changes } of this.rewinds) {
      const progress = (world.tick - tick) / rewindTicks;
      for (const { image, moved } of changes) {
        for (const lag of moved === origin ? [] : [0.3, 0.15, 0]) {
          const share = Math.min(1, Math.max(0, progress * 1.9 - lag)) ** 1.5;
          if (share < 1) drawImage(image, 0.6 - 1.4 * lag, lerpVec(moved, origin, share));
        }
        // This fades fast, so that an enemy that is back is not taken for an image.
        const now = world.entity(image.id);
        drawImage(now && image.overlaps(now) ? now : image, 0.9 * (1 - progress) ** 2, origin);
      }
    }
  }

  private changesOf({ things }: ScopeBank, world: World): Change[] {
    return things.flatMap((snapshot) => {
      const image = this.imageOf(snapshot, world);
      const now = world.entity(snapshot.id);
      if (!now || now.gone) return [{ image, moved: origin }];
      const isReshaped =
        now.width !== image.width || now.height !== image.height || blocksOf(now) !== blocksOf(image);
      if (isReshaped) return [{ image, moved: origin }];
      const moved: Vec = [now.x - image.x, now.y - image.y];
      return Math.hypot(...moved) < leastMove ? [] : [{ image, moved }];
    });
  }

  private imageOf(snapshot: EntitySnapshot, world: World): Entity {
    const known = this.images.get(snapshot);
    if (known) return known;
    const image = recreate(world, snapshot);
    image.restore(snapshot);
    image.placeAt(image.x, image.y);
    this.images.set(snapshot, image);
    return image;
  }
}
