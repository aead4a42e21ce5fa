import type { Hazard, HazardForm } from '#game/enemies/bosses/hazard';
import { hash } from '../../art/noise';
import type { Area } from '../../painter';
import { areaOf, type DrawContext, feetOf } from '../draw-context';
import { drawWarning } from '../enemies/marks';
import { magenta, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { origin, wave } from '../rig/geometry';
import { phantomOf } from './recursor/copies';
import { ink } from './redactor/tones';
import { drawTelegraph } from './telegraph';

/** Every hazard has a spiky shape, like the warning for an attack that cannot be blocked. */
type Drawer = (hazard: Hazard, area: Area, context: DrawContext) => void;

const [deep, bright, pale] = magenta;

const crest = cachedSprite((pen, frame: number) => {
  for (const [index, height] of [7, 12, 21].entries()) {
    const x = index * 9 - 17;
    const top = -height - 3 * wave(frame / 4 + index / 3);
    pen.poly(magenta, x - 7, 0, x + 5, top, x + 3, top / 2, x + 8, top * 0.6, x + 6, 0);
    pen.poly(white, x - 1, 0, x + 3, top * 0.55, x + 3, 0);
  }
});

const flameJet = cachedLight((pen, length: number, frame: number) => {
  for (const [layer, colour] of [deep, bright, pale, white].entries()) {
    const size = 1 - layer * 0.22;
    for (let tongue = -2; tongue <= 2; tongue++) {
      const reach = length * size * (0.9 + 0.15 * wave(frame / 3 + tongue * 0.37));
      const y = tongue * 11 * size;
      pen.poly(
        colour,
        0,
        -8 * size,
        reach * 0.6,
        y * 0.9 - 8 * size,
        reach,
        y,
        reach * 0.6,
        y * 0.9 + 8 * size,
        0,
        8 * size,
      );
    }
  }
});

const ingot = cachedSprite((pen, degrees: number) => {
  pen.star(origin, magenta, 6, 13, 7, degrees);
  pen.ball(origin, white, 4);
});

const drip = cachedSprite((pen) => {
  pen.star([0, 3], magenta, 8, 12, 7.5);
  pen.poly(magenta, -6, 0, 0, -17, 6, 0);
  pen.poly(ink, -4, 0, 0, -12, 4, 0);
  pen.ball([0, 3], ink, 6.5);
  pen.ball([-2, 1], white, 1.4);
});

/** One tile of a ruled line of ink, barbed along its top. */
const ruled = cachedLight((pen, half: number) => {
  pen.poly(bright, -8, -half, 4, -half - 6, 2, -half, 8, -half, 8, half, -8, half);
  pen.box(ink[0], -8, 2 - half, 16, 2 * half - 4);
});

const tile = 16;
/** Steam is drawn this far above its box, so that it has no top edge in the picture. */
const steamOverhang = 64;

/** One tile of a jet that runs to the right. */
const jet = cachedLight((pen, radius: number, degrees: number) =>
  pen.at(origin, degrees, () => {
    for (const [layer, colour] of [bright, pale, white].entries()) {
      const half = radius * (1 - layer * 0.3);
      const barb = half + 5 - 2 * layer;
      pen.poly(
        colour,
        -8,
        -half * 0.8,
        7,
        -barb,
        4,
        -half * 0.8,
        8,
        -half * 0.8,
        8,
        half * 0.8,
        4,
        half * 0.8,
        7,
        barb,
        -8,
        half * 0.8,
      );
    }
  }),
);

const cloud = cachedLight((pen, radius: number) => {
  for (const [layer, colour] of [bright, pale].entries()) {
    for (let puff = -2; puff <= 2; puff++) {
      const size = radius * (0.62 - 0.14 * Math.abs(puff)) * (0.8 + 0.4 * hash(puff, radius));
      const middle = [puff * radius * 0.5, radius * 0.6 - size - 2 * layer] as const;
      if (layer === 0) pen.star(middle, colour, 7, size + 5, size - 1, 90);
      else pen.ball(middle, colour, size);
    }
  }
});

function animationFrame({ world }: DrawContext, frameCount: number): number {
  return Math.floor(world.clock / 3) % frameCount;
}

/** From 0 to 1 as the fuse burns. */
function fuseProgress({ age, fuse }: Hazard): number {
  return 1 + age / fuse;
}

/** From 0 up to 1 and back, quickly at each end of its life. */
function swell({ age, life }: Hazard): number {
  return Math.min(1, (age + 1) / 3, (life - age + 1) / 6);
}

const drawJet: Drawer = (hazard, area, { painter, world }) => {
  const { left, top, width, height } = area;
  const upright = hazard.form === 'geyser';
  if (!upright && hazard.fuse > 0) {
    const x = hazard.facing > 0 ? left + 10 : left + width - 10;
    painter.sprite(phantomOf('Beam'), x, top + height + 15, { scaleX: hazard.facing, alpha: 0.9 });
  }
  if (hazard.age < 0) {
    drawTelegraph(painter, area, fuseProgress(hazard), world.clock);
    return;
  }
  const sprite = jet(
    Math.round(((upright ? width : height) / 2) * swell(hazard)),
    upright ? -90 : 90 - 90 * hazard.facing,
  );
  const length = upright ? height : width;
  for (let along = (world.clock * 5) % tile; along < length; along += tile) {
    const x = upright ? left + width / 2 : hazard.facing > 0 ? left + along : left + width - along;
    const y = upright ? top + height - along : top + height / 2;
    if (Math.floor(along / tile) % 3 === 0) painter.glow(x, y, 44, bright, 0.2);
    painter.sprite(sprite, x, y);
  }
};

const drawFalling: Drawer = (hazard, { left, top, width, height }, context) => {
  const { painter, world } = context;
  const [x, y] = feetOf(hazard, context);
  if (hazard.age < 0)
    drawTelegraph(
      painter,
      { left, top: y, width, height: hazard.endY - y },
      fuseProgress(hazard),
      world.clock,
    );
  painter.glow(x, top + height / 2, 34, bright, 0.35);
  if (hazard.form === 'ingot') painter.sprite(ingot(15 * animationFrame(context, 4)), x, top + height / 2);
  else if (hazard.form === 'drip') painter.sprite(drip(), x, top + height / 2);
  else painter.sprite(phantomOf('Plunge'), x, y, { scaleX: hazard.facing });
};

/** Steam gathers under the roof and rolls down, so that the player sees how long is left to get into the water. */
const drawSteam: Drawer = (hazard, { left, top, width, height }, { painter, world }) => {
  const { age, life } = hazard;
  const depth = age < 0 ? height * fuseProgress(hazard) ** 2 : height;
  const alpha = age < 0 ? 0.45 : Math.min(1, (life - age) / 12);
  painter.rectangle(left, top - steamOverhang, width, depth + steamOverhang, bright, 0.22 * alpha);
  for (let x = 12; x < width; x += 22) {
    const variation = hash(x, 1);
    const drift = ((variation * 977 + world.clock * (0.6 + variation)) % height) / height;
    const size = 12 + 2 * Math.round(variation * 4);
    painter.sprite(cloud(size + 12), left + x, top + depth * (1 - drift), {
      alpha: 0.16 * alpha * Math.sin(drift * Math.PI),
    });
    painter.sprite(cloud(size), left + x, top + depth - size * 0.6 + 2 * wave(world.clock / 40 + variation), {
      alpha: 0.6 * alpha,
    });
    if (age < 0 && x % 110 === 56)
      drawWarning(
        painter,
        [left + x, top + Math.min(height - 12, depth + 16)],
        'evade',
        fuseProgress(hazard),
      );
  }
};

const drawers: Readonly<Record<HazardForm, Drawer>> = {
  wave(hazard, _, context) {
    const [x, y] = feetOf(hazard, context);
    context.painter.glow(x, y - 6, 36, bright, 0.4);
    context.painter.sprite(crest(animationFrame(context, 4)), x, y, { scaleX: hazard.facing });
  },
  flame(hazard, { left, top, width, height }, context) {
    const length = 8 * Math.round(((width + 8) * swell(hazard)) / 8);
    context.painter.glow(hazard.x, hazard.middleY, 80, bright, 0.45);
    context.painter.sprite(
      flameJet(length, animationFrame(context, 3)),
      hazard.facing > 0 ? left : left + width,
      top + height / 2 - 3,
      { scaleX: hazard.facing },
    );
  },
  rule(hazard, area, { painter, world }) {
    if (hazard.age < 0) {
      drawTelegraph(painter, area, fuseProgress(hazard), world.clock);
      return;
    }
    const { left, top, width, height } = area;
    const sprite = ruled(Math.max(3, Math.round((height / 2) * swell(hazard))));
    for (let along = 0; along < width; along += tile) {
      const x = left + Math.min(along + tile / 2, width - tile / 2);
      painter.sprite(sprite, x, top + height / 2, { scaleX: hazard.facing });
    }
  },
  ingot: drawFalling,
  drip: drawFalling,
  phantom: drawFalling,
  geyser: drawJet,
  beam: drawJet,
  steam: drawSteam,
};

export function drawHazard(hazard: Hazard, context: DrawContext): void {
  drawers[hazard.form](hazard, areaOf(hazard, context), context);
}
