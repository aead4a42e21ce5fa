import { type CrackedFloor, type CrumblingLedge, crumbleTicks } from '#game/props/floors';
import type { Platform } from '#game/props/platform';
import type { Zone } from '#level/zones';
import { rampOf } from '#level/zones';
import { mix } from '../../art/colour';
import { hash } from '../../art/noise';
import type { Area, SceneryPainter } from '../../painter';
import { areaOf, type DrawContext, feetOf } from '../draw-context';
import { brass, cavity, gold, iron, outlineColour, silver, type Tones } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin, type Vec } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge, type Wire } from './badge';
import type { PropPainter } from './prop-painter';
import { drawTrack } from './track';

/** A paler version of the zone's stone, so that breakable floors are easy to tell from solid ones. */
function paleStone(zone: Zone): Tones {
  const [, , dark, middle, light] = rampOf(zone);
  return [mix(dark, silver[0], 0.25), mix(middle, silver[1], 0.45), mix(light, silver[2], 0.65)];
}

const variants = 4;

const crackedBlock = cachedSprite(
  (pen, zone: Zone, width: number, height: number, variant: number, top: boolean) => {
    const stone = paleStone(zone);
    const jitter = (salt: number): number => (hash(variant, salt) - 0.5) * 7;
    const centre: Vec = [width / 2 + jitter(0) / 2, height / 2 + jitter(1) / 2];
    pen.box(stone, 0.6, 0, width - 1, height - 1);
    pen.clipped(() => {
      const ends: Vec[] = [
        [width / 2 + jitter(2), 0],
        [width, height / 2 + jitter(3)],
        [width * 0.7, height],
        [width * 0.2, height],
        [0, height / 3 + jitter(4)],
      ];
      ends.forEach((end, index) => {
        const kink: Vec = [
          (centre[0] + end[0] + jitter(index + 5)) / 2,
          (centre[1] + end[1] + jitter(index + 9)) / 2,
        ];
        for (const [down, colour] of [
          [1, stone[2]],
          [0, outlineColour],
        ] as const) {
          pen.at([0, down], 0, () => {
            pen.line(centre, kink, colour);
            pen.line(kink, end, colour);
          });
        }
      });
      // The notch points down, to hint that a Dive breaks it.
      if (top) pen.poly(gold[1], centre[0] - 3.5, 0, centre[0] + 3.5, 0, centre[0], 4.5);
    });
  },
);

function drawCracked(painter: SceneryPainter, area: Area, zone: Zone): void {
  eachPanel(area, [16, 16], painter.visible, ({ left, top, width, height }, column, row) => {
    const variant = Math.floor(hash(column, row, area.left) * variants);
    painter.sprite(crackedBlock(zone, width, height, variant, row === 0), left, top);
  });
}

const looseStone = cachedSprite((pen, zone: Zone, width: number, variant: number) => {
  const stone = paleStone(zone);
  const depth = 5 + (variant % 3);
  pen.poly(stone, 0.6, 0, width, 0, width, depth - 1, width - 1.5, depth + 0.4, 2, depth, 0.6, depth - 2);
  pen.clipped(() => pen.line([2 + variant, 2], [3 + variant, 4], stone[0]));
  if (variant % 2) pen.box(stone[1], variant + 1, depth + 2, 2, 2);
});

/** `strain` goes from 0 to 1 as it gives way. `fallen` is the ticks since it did, if it has. */
function drawCrumble(
  painter: SceneryPainter,
  area: Area,
  zone: Zone,
  strain: number,
  fallen: number | undefined,
  clock: number,
): void {
  const ledge = { ...area, height: 5 };
  if (fallen !== undefined) drawDashes(painter, ledge, painter.visible, paleStone(zone)[2], 0.45);
  const alpha = 1 - (fallen ?? 0) / 24;
  if (alpha <= 0) return;
  eachPanel(ledge, [8, 8], painter.visible, ({ left, top, width }, column) => {
    const variation = hash(column, area.left);
    const shiver = Math.round((hash(column, clock >> 1) - 0.4) * 3.5 * Math.sqrt(strain));
    const drop = fallen === undefined ? shiver : fallen * fallen * (0.05 + 0.06 * variation);
    painter.sprite(looseStone(zone, width, Math.floor(variation * variants)), left, top + drop, { alpha });
  });
}

const deck = cachedSprite((pen, width: number) => {
  pen.box(iron[0], 1, 4, width - 2, 4);
  for (let left = 1; left + 5 < width; left += 7) {
    pen.line([left, 4], [left + 3, 7], silver[0]);
    pen.line([left + 3, 7], [left + 6, 4], silver[0]);
  }
  pen.box(brass, 0.6, 0, width - 1, 4);
  for (const along of [3, width - 3]) pen.dot([along, 1.5], brass[0]);
});

const wheel = cachedSprite((pen, degrees: number) => {
  pen.star(origin, silver[0], 6, 7, 4.6, degrees);
  pen.ball(origin, silver, 4.6);
  pen.ball(origin, cavity, 2.4);
  pen.ball(origin, gold[1], 1.2);
});

/** How far below a platform's top its wheel runs. */
const axleDepth = 9;

function drawPlatform(painter: SceneryPainter, area: Area, wire: Wire | undefined): void {
  const axle: Vec = [middleOf(area)[0], area.top + axleDepth];
  eachPanel({ ...area, height: 1 }, [64, 1], painter.visible, ({ left, top, width }) =>
    painter.sprite(deck(width), left, top),
  );
  painter.sprite(wheel((Math.floor(Math.abs(area.left + area.top) / 2) % 4) * 15), ...axle);
  if (wire) drawBadge(painter, wire, axle);
}

export const cracked: PropPainter<CrackedFloor> = {
  inFront: ({ spec }, { painter, world }) => drawCracked(painter, spec, world.level.zone),
};

export const crumble: PropPainter<CrumblingLedge> = {
  inFront({ spec, life }, { painter, world }) {
    const strain = life.hasTag('cracking') ? 0.2 + (0.8 * life.elapsed) / crumbleTicks : 0;
    const fallenFor = life.hasTag('regrowing') ? life.elapsed : undefined;
    drawCrumble(painter, spec, world.level.zone, strain, fallenFor, world.clock);
  },
};

/**
 * A platform is drawn relative to a hero who stands still on it. Rounded separately, they would jitter by a
 * pixel.
 */
function deckOf(prop: Platform, context: DrawContext): Area {
  const area = areaOf(prop, context);
  const rider = context.world.heroes.find(({ floor, vx }) => floor === prop.id && vx === 0);
  return rider ? { ...area, left: feetOf(rider, context)[0] + Math.round(prop.left - rider.x) } : area;
}

export const platform: PropPainter<Platform> = {
  inFront: (prop, context) =>
    drawPlatform(context.painter, deckOf(prop, context), context.wiring.wire(prop.spec.channel)),
  behind: ({ spec }, { painter }) => drawTrack(painter, spec, [middleOf(spec)[0], spec.top + axleDepth]),
};
