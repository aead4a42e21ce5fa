import type { Hero } from '#game/hero/hero';
import type { Relay } from '#game/props/relay';
import { overlaps } from '../../art/areas';
import { echoTones } from '../../art/palette';
import type { Area, SceneryPainter } from '../../painter';
import { type DrawContext, feetOf } from '../draw-context';
import { cavity, silver, type Tones } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, angleOf, lerpVec, origin, polar, roundTo, type Vec, wave } from '../rig/geometry';
import { drawDashes, eachBorderPiece, eachEmblemPlace } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

const mint: Tones = [0x168a52, 0x4cf08c, 0xdcffd8];

const magnet = cachedSprite((pen) => {
  pen.ball([0, 1], mint, 11);
  pen.box(mint[1], -11, -5, 22, 6);
  pen.newPart();
  pen.box(silver, -11, -12, 22, 6);
  pen.erase(() => pen.rod([0, 1], [0, -14], cavity, 4.6));
});

const lampOnWire = cachedSprite((pen, degrees: number, length: number, lit: boolean) =>
  pen.at(origin, degrees, () => {
    pen.noOutline(() => pen.box(mint[1], 0, 0, length, 1));
    pen.ball([length / 2, 0.5], mint[lit ? 2 : 1], 2.6);
  }),
);

/** A drop of light with its tail behind it. */
const comet = cachedLight((pen, degrees: number) =>
  pen.at(origin, degrees, () => {
    pen.rod(origin, [-11, 0], mint[1], 1.5, 0.4);
    pen.ball(origin, mint[2], 1.5);
  }),
);

const ring = cachedLight((pen, radius: number) => {
  pen.ball(origin, mint[1], radius);
  pen.erase(() => pen.ball(origin, mint[1], radius - 1.3));
});

const chevron = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => pen.poly(echoTones[1], -3, -4, -0.5, -4, 3, 0, -0.5, 4, -3, 4, 0, 0)),
);

const cometCount = 14;
const cometTicks = 70;
const ringTicks = 50;

/** Light falls inward from the edge of a panel. */
function drawInflow(painter: SceneryPainter, panel: Area, target: Vec, clock: number): void {
  const { left, top, width, height } = panel;
  for (let index = 0; index < cometCount; index++) {
    const [across, down] = polar((360 * (index + 0.5)) / cometCount, 1);
    const toEdge = 0.5 / Math.max(Math.abs(across), Math.abs(down));
    const start: Vec = [left + width * (0.5 + across * toEdge), top + height * (0.5 + down * toEdge)];
    const life = (clock / cometTicks + index * 0.382) % 1;
    const degrees = roundTo(angleOf(target[0] - start[0], target[1] - start[1]), 10);
    painter.sprite(comet(degrees), ...lerpVec(start, target, 0.1 + 0.8 * life ** 2), {
      alpha: wave(life / 2),
    });
  }
  for (const lead of [0, 0.5]) {
    const life = (clock / ringTicks + lead) % 1;
    painter.sprite(ring(Math.round(30 - 14 * life)), ...target, { alpha: 0.8 * wave(life / 2) });
  }
}

const tetherSpacing = 14;
/** The tether leaves this much room round the hero and the echo. */
const tetherGap = 22;
/** Any farther from the hero, it is out of the picture. */
const longestTether = 740;

/** Chevrons that run from the newest echo to the hero: the way that a pop would bring it. */
function drawTether(hero: Hero, context: DrawContext): void {
  const { painter, world } = context;
  const echo = hero.echoes.at(-1)?.hero;
  if (!echo) return;
  const middle = add(feetOf(hero, context), [0, -hero.height / 2]);
  const [across, down] = [echo.x - middle[0], echo.y - echo.height / 2 - middle[1]];
  const degrees = angleOf(across, down);
  const end = Math.min(longestTether, Math.hypot(across, down) - tetherGap);
  for (
    let along = tetherGap + tetherSpacing - (world.clock % tetherSpacing);
    along < end;
    along += tetherSpacing
  )
    painter.sprite(chevron(roundTo(degrees + 180, 15)), ...add(middle, polar(degrees, along)), {
      alpha: 0.85,
    });
}

/** A magnet in a ring of lamps. With a hero inside, it draws toward the hero instead. */
export const relay: PropPainter<Relay> = {
  behind(prop, context) {
    const { painter, world } = context;
    const { spec } = prop;
    if (!prop.working) {
      // It keeps some of its green, or it is lost against a dark wall.
      painter.rectangle(spec.left, spec.top, spec.width, spec.height, mint[0], 0.1);
      drawDashes(painter, spec, painter.visible, mint[1], 1);
      eachEmblemPlace(spec, context, (place) =>
        painter.sprite(magnet(), ...place, { tint: silver[0], solid: 0.3 }),
      );
      return;
    }
    const inside = world.heroes.filter((hero) => prop.covers(hero));
    painter.rectangle(spec.left, spec.top, spec.width, spec.height, mint[0], 0.22);
    eachEmblemPlace(spec, context, (place, panel) => {
      const hero = inside.find((each) => overlaps(each, panel));
      drawInflow(
        painter,
        panel,
        hero ? add(feetOf(hero, context), [0, -hero.height / 2]) : place,
        world.clock,
      );
      painter.sprite(magnet(), ...place, { alpha: hero ? 0.4 : 1 });
    });
    eachBorderPiece(spec, 16, context, ([x, y], degrees, length) =>
      painter.sprite(lampOnWire(degrees, length, wave((x + y) / 96 - world.clock / 60) > 0.5), x, y),
    );
  },
  inFront(prop, context) {
    const wire = context.wiring.wire(prop.spec.channel);
    if (wire) drawBadge(context.painter, wire, [prop.x, prop.top]);
    for (const hero of context.world.heroes) if (prop.covers(hero)) drawTether(hero, context);
  },
};
