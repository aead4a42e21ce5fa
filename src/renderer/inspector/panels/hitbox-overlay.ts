import type { Entity } from '#game/entity';
import { tuning } from '#game/tuning';
import type { World } from '#game/world/world';
import type { Colour } from '#view/art/pixels';
import type { Area, Painter } from '#view/painter';

const colours = { picked: 0xf3d27a, body: 0xaab4c4, hurt: 0x6fe08a, hit: 0xe8384f };

/** Paints each entity's collision box, its hurtbox, and the hitboxes of attacks. */
export class HitboxOverlay {
  private strikes: Area[] = [];
  /** By the world's clock, which stops during hit-stop, so that the hitbox of a hit stays visible. */
  private struckAt = -1;

  constructor(private readonly world: World) {}

  recordStrike(x: number, y: number, width: number, height: number): void {
    if (this.struckAt !== this.world.clock) this.strikes = [];
    this.struckAt = this.world.clock;
    this.strikes.push({ left: x - width / 2, top: y - height, width, height });
  }

  paint(painter: Painter, interpolation: number, picked: number): void {
    const { props, bodies, shots, hazards, hittable, targetable } = this.world.registry;
    const outline = (entity: Entity, opacity: number): void => {
      const isPicked = entity.id === picked;
      frame(
        painter,
        boxOf(entity, interpolation, 0),
        isPicked ? colours.picked : colours.body,
        isPicked ? 1 : opacity,
        0,
      );
    };
    const shade = (entity: Entity, inset: number): void =>
      frame(painter, boxOf(entity, interpolation, inset), colours.hurt, 0, 0.22);
    for (const prop of props) outline(prop, 0.35);
    for (const body of bodies) outline(body, 0.9);
    for (const entity of hittable) shade(entity, 0);
    for (const body of targetable) shade(body, tuning.hurtboxInset);
    for (const attack of [...shots, ...hazards])
      frame(painter, boxOf(attack, interpolation, 0), colours.hit, 1, 0.3);
    if (this.struckAt === this.world.clock)
      for (const box of this.strikes) frame(painter, box, colours.hit, 1, 0.25);
  }
}

function boxOf({ x, y, lastX, lastY, width, height }: Entity, interpolation: number, inset: number): Area {
  return {
    left: Math.round(lastX + (x - lastX) * interpolation) - width / 2 + inset,
    top: Math.round(lastY + (y - lastY) * interpolation) - height + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
  };
}

/** `edge` and `fill` are opacities. */
function frame(painter: Painter, box: Area, colour: Colour, edge: number, fill: number): void {
  const { left, top, width, height } = box;
  if (fill > 0) painter.rectangle(left, top, width, height, colour, fill);
  if (edge === 0) return;
  for (const y of [top, top + height - 1]) painter.rectangle(left, y, width, 1, colour, edge);
  for (const x of [left, left + width - 1]) painter.rectangle(x, top + 1, 1, height - 2, colour, edge);
}
