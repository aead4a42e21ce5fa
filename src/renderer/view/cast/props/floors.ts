import { type CrackedFloor, type CrumblingLedge, crumbleTicks } from '#game/props/floors';
import type { Platform } from '#game/props/platform';
import type { Zone } from '#level/zones';
import { rampOf } from '#level/zones';
import { mix } from '../../art/colour';
import { hash } from '../../art/noise';
import type { Area, SceneryPainter } from '../../painter';
import { areaOf, type DrawContext, feetOf } from '../draw-context';
import { brass, gold, hollow, ink, iron, silver, type Tones } from '../materials';
import { drawing } from '../rig/bake';
import { add, origin, polar, type Vec } from '../rig/geometry';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge, type Wire } from './badge';
import type { PropPainter } from './prop-painter';

/** The zone's stone gone pale with age, so that what gives way is not mistaken for what holds. */
function oldStone(zone: Zone): Tones {
  const [, , dark, middle, light] = rampOf(zone);
  return [mix(dark, silver[0], 0.25), mix(middle, silver[1], 0.45), mix(light, silver[2], 0.65)];
}

const variants = 4;

const crackedBlock = drawing(
  (pen, zone: Zone, width: number, height: number, variant: number, top: boolean) => {
    const stone = oldStone(zone);
    const stray = (salt: number): number => (hash(variant, salt) - 0.5) * 7;
    const heart: Vec = [width / 2 + stray(0) / 2, height / 2 + stray(1) / 2];
    pen.box(stone, 0.6, 0, width - 1, height - 1);
    pen.inlay(() => {
      const ends: Vec[] = [
        [width / 2 + stray(2), 0],
        [width, height / 2 + stray(3)],
        [width * 0.7, height],
        [width * 0.2, height],
        [0, height / 3 + stray(4)],
      ];
      ends.forEach((end, index) => {
        const kink: Vec = [
          (heart[0] + end[0] + stray(index + 5)) / 2,
          (heart[1] + end[1] + stray(index + 9)) / 2,
        ];
        for (const [down, colour] of [
          [1, stone[2]],
          [0, ink],
        ] as const) {
          pen.at([0, down], 0, () => {
            pen.line(heart, kink, colour);
            pen.line(kink, end, colour);
          });
        }
      });
      // The notch points the way the blow must come.
      if (top) pen.slab(gold[1], heart[0] - 3.5, 0, heart[0] + 3.5, 0, heart[0], 4.5);
    });
  },
);

function drawCracked(painter: SceneryPainter, area: Area, zone: Zone): void {
  eachPanel(area, [16, 16], painter.visible, ({ left, top, width, height }, column, row) => {
    const variant = Math.floor(hash(column, row, area.left) * variants);
    painter.sprite(crackedBlock(zone, width, height, variant, row === 0), left, top);
  });
}

const looseStone = drawing((pen, zone: Zone, width: number, variant: number) => {
  const stone = oldStone(zone);
  const depth = 5 + (variant % 3);
  pen.slab(stone, 0.6, 0, width, 0, width, depth - 1, width - 1.5, depth + 0.4, 2, depth, 0.6, depth - 2);
  pen.inlay(() => pen.line([2 + variant, 2], [3 + variant, 4], stone[0]));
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
  if (fallen !== undefined) drawDashes(painter, ledge, painter.visible, oldStone(zone)[2], 0.45);
  const alpha = 1 - (fallen ?? 0) / 24;
  if (alpha <= 0) return;
  eachPanel(ledge, [8, 8], painter.visible, ({ left, top, width }, column) => {
    const luck = hash(column, area.left);
    const shiver = Math.round((hash(column, clock >> 1) - 0.4) * 3.5 * Math.sqrt(strain));
    const drop = fallen === undefined ? shiver : fallen * fallen * (0.05 + 0.06 * luck);
    painter.sprite(looseStone(zone, width, Math.floor(luck * variants)), left, top + drop, { alpha });
  });
}

const deck = drawing((pen, width: number) => {
  pen.box(iron[0], 1, 4, width - 2, 4);
  for (let left = 1; left + 5 < width; left += 7) {
    pen.line([left, 4], [left + 3, 7], silver[0]);
    pen.line([left + 3, 7], [left + 6, 4], silver[0]);
  }
  pen.box(brass, 0.6, 0, width - 1, 4);
  for (const along of [3, width - 3]) pen.dot([along, 1.5], brass[0]);
});

const wheel = drawing((pen, degrees: number) => {
  pen.star(origin, silver[0], 6, 7, 4.6, degrees);
  pen.ball(origin, silver, 4.6);
  pen.ball(origin, hollow, 2.4);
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

const stud = drawing((pen, radius: number) => pen.ball(origin, radius > 2 ? silver : silver[0], radius));
const studSpacing = 6;
/** Keeps a track that is far longer than any level from costing a frame. */
const mostStuds = 600;

/** A row of studs along a path, which `pointAt` gives from 0 to 1, with a stop at each end. */
function drawTrack(painter: SceneryPainter, length: number, pointAt: (share: number) => Vec): void {
  const count = Math.min(mostStuds, Math.ceil(length / studSpacing));
  for (let index = 0; index <= count && count > 0; index++) {
    painter.sprite(stud(index % count === 0 ? 3 : 1.2), ...pointAt(index / count));
  }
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

/** Rounded on its own, a platform would slip a pixel to and fro under someone standing still on it. */
function deckOf(prop: Platform, context: DrawContext): Area {
  const area = areaOf(prop, context);
  const rider = context.world.heroes.find(({ floor, vx }) => floor === prop.id && vx === 0);
  return rider ? { ...area, left: feetOf(rider, context)[0] + Math.round(prop.left - rider.x) } : area;
}

export const platform: PropPainter<Platform> = {
  inFront: (prop, context) =>
    drawPlatform(context.painter, deckOf(prop, context), context.wiring.wire(prop.spec.channel)),
  behind({ spec }, { painter }) {
    const { travel, radius } = spec;
    const home: Vec = [middleOf(spec)[0], spec.top + axleDepth];
    // The same path as the platform's own: once round its circle, while it goes out and back.
    const pointAt = (share: number): Vec => {
      const [cos, sin] = polar(share * (radius === 0 ? 180 : 360), 1);
      const along = radius === 0 ? share : (1 - cos) / 2;
      return add(home, [travel.x * along + radius * sin, travel.y * along - Math.abs(radius) * cos]);
    };
    drawTrack(painter, Math.hypot(travel.x, travel.y) + 2 * Math.PI * Math.abs(radius), pointAt);
  },
};
