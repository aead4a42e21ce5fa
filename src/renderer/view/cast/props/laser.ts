import type { Laser } from '#game/props/laser';
import type { Colour } from '../../art/pixels';
import type { SceneryPainter } from '../../painter';
import { bone, cavity, ember, lacquer, soot, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, origin, polar, snap, type Vec, wave } from '../rig/geometry';
import { eachPanel } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

type Beam = Laser['beam'];

const lensColours: Readonly<Record<Beam, Colour>> = { dark: ember[0], warning: ember[2], lit: white };

/** The end that shines: a gun, much larger than the other end. */
const emitter = cachedSprite((pen, degrees: number, beam: Beam) =>
  pen.at(origin, degrees, () => {
    pen.ball([11, 0], lensColours[beam], 3.6);
    pen.newPart();
    pen.poly(bone, 5, -6, 11, -6, 16, -4, 10, -3, 10, 3, 16, 4, 11, 6, 5, 6);
    pen.newPart();
    pen.poly(lacquer, 0, -9, 4, -9, 7, -6, 7, 6, 4, 9, 0, 9);
    pen.box(soot, -2, -10, 3, 20);
  }),
);

const receiver = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => {
    pen.poly(bone, 1, -7, -3, -6, -3, 6, 1, 7);
    pen.box(cavity, -3, -3, 2, 6);
  }),
);

/** Light that splashes back from whatever the beam strikes. */
const splash = cachedLight((pen, degrees: number, frame: number) =>
  pen.at(origin, degrees + 180, () => {
    for (const [index, angle] of [-78, -48, 48, 78].entries()) {
      const length = 11 + 4 * wave(frame / 4 + index * 0.37);
      pen.rod(origin, polar(angle, length), ember[1], 2.4, 0.5);
      pen.rod(origin, polar(angle, length - 4), ember[2], 1.5, 0.5);
    }
    pen.ball([1, 0], white, 3, 5);
  }),
);

/** A laser's line, measured from the end that shines. */
class Line {
  readonly degrees: number;
  readonly length: number;
  private readonly source: Vec;

  constructor(
    private readonly laser: Laser,
    private readonly painter: SceneryPainter,
  ) {
    const { upright, spec, x, middleY, width, height } = laser;
    this.degrees = (upright ? 90 : 0) + (spec.reversed ? 180 : 0);
    this.length = upright ? height : width;
    this.source = add([x, middleY], polar(this.degrees, -this.length / 2));
  }

  at(along: number, aside = 0): Vec {
    return snap(
      add(add(this.source, polar(this.degrees, along)), polar(this.laser.upright ? 0 : -90, aside)),
    );
  }

  fill(from: number, to: number, halfWidth: number, colour: Colour, alpha = 1): void {
    const [[x, y], [otherX, otherY]] = [this.at(from, -halfWidth), this.at(to, halfWidth)];
    this.painter.rectangle(
      Math.min(x, otherX),
      Math.min(y, otherY),
      Math.abs(x - otherX),
      Math.abs(y - otherY),
      colour,
      alpha,
    );
  }

  /** Calls `visit` with where each piece in view starts and ends. */
  eachPiece(size: number, visit: (from: number, to: number) => void): void {
    const { upright, spec, x, middleY, left, top } = this.laser;
    const { length } = this;
    const area = upright
      ? { left: x, top, width: 0, height: length }
      : { left, top: middleY, width: length, height: 0 };
    eachPanel(area, [size, size], this.painter.visible, (piece) => {
      const [start, span] = upright ? [piece.top - top, piece.height] : [piece.left - left, piece.width];
      const from = spec.reversed ? length - start - span : start;
      visit(from, from + span);
    });
  }
}

/** Its ripples and dashes run away from the emitter. Beyond a crate, dots show where it would go. */
function drawBeam(line: Line, beam: Beam, reach: number, clock: number): void {
  if (beam === 'lit') line.fill(0, reach, 6, ember[0], 0.3);
  line.eachPiece(4, (from, to) => {
    const index = Math.round(from / 4);
    if (beam === 'dark' || from >= reach) {
      if (index % 3 === 0) line.fill(from, to, 1, ember[1], 0.45);
    } else if (beam === 'lit')
      line.fill(from, Math.min(to, reach), wave(from / 30 - clock / 14) > 0.3 ? 4 : 3, ember[1]);
    else if ((index - (clock >> 2)) % 3 !== 0) line.fill(from, Math.min(to, reach), 1, ember[2], 0.8);
  });
  if (beam !== 'lit') return;
  line.fill(0, reach, 2, ember[2]);
  line.fill(0, reach, 1, white);
}

export const laser: PropPainter<Laser> = {
  inFront(prop, { painter, world, wiring }) {
    const { beam, reached, upright, spec } = prop;
    const line = new Line(prop, painter);
    const reach = upright ? reached.height : reached.width;
    drawBeam(line, beam, reach, world.clock);
    painter.sprite(receiver(line.degrees), ...line.at(line.length));
    painter.sprite(emitter(line.degrees, beam), ...line.at(0));
    if (beam !== 'dark') painter.glow(...line.at(10), 26, ember[1], 0.5);
    if (beam === 'lit') {
      painter.glow(...line.at(reach), 26, ember[1], 0.5);
      painter.sprite(splash(line.degrees, (world.clock >> 2) % 4), ...line.at(reach));
    }
    const wire = wiring.wire(spec.channel);
    if (wire) drawBadge(painter, wire, line.at(9, 19));
  },
};
