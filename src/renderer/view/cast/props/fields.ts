import type { SuppressionField } from '#game/props/fields';
import { hash } from '../../art/noise';
import type { Colour } from '../../art/pixels';
import type { Area, Sprite } from '../../painter';
import type { DrawContext } from '../draw-context';
import { cavity, outlineColour, silver, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { origin, times, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { drawDashes, eachBorderPiece, eachEmblemPlace, eachPanel, middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

interface FieldDesign {
  readonly colour: Colour;
  /** What it forbids, struck through. */
  readonly emblem: () => Sprite;
  readonly drawWorking: (area: Area, context: DrawContext) => void;
}

function strikeThrough(pen: Pen, colour: Colour, edge: Colour): void {
  pen.rod([-7, 7], [7, -7], edge, 2);
  pen.rod([-8, 8], [8, -8], colour, 1.1);
}

const staticVariants = 4;
const staticCell = 2;

/** Squares that thin out toward the inside, as if the picture were being rubbed away. */
const frayedEdge = cachedLight((pen, degrees: number, length: number, variant: number) =>
  pen.at(origin, degrees, () => {
    for (let along = 0; along < length / staticCell; along++) {
      [silver[1], silver[1], silver[0], silver[0], silver[0]].forEach((colour, depth) => {
        const shown =
          (along + depth) % 2 === 0 && hash(along, depth, variant) < 1 - 0.5 * Math.sqrt(depth * 0.8);
        if (shown) pen.box(colour, along * staticCell, depth * staticCell, staticCell, staticCell);
      });
    }
  }),
);

/** A dark patch, full of static. */
const nullDesign: FieldDesign = {
  colour: silver[2],
  emblem: cachedSprite((pen) => {
    pen.box(white, -11, -11, 22, 22);
    pen.box(outlineColour, -9, -9, 18, 18);
    for (const top of [-7, -2, 3]) pen.box(silver, -6, top, 12, 4);
    strikeThrough(pen, white, outlineColour);
  }),
  drawWorking(area, context) {
    const {
      painter,
      world: { clock },
    } = context;
    painter.rectangle(area.left, area.top, area.width, area.height, outlineColour, 0.64);
    eachPanel(area, [24, 10], painter.visible, ({ left, top, width, height }, column, row) => {
      const beat = Math.floor(clock / 14 + hash(column, row));
      const luck = (salt: number): number => hash(column + 97 * salt, row, beat);
      const length = 2 + Math.floor(luck(0) ** 2 * width * 0.6);
      const [x, y] = [left + luck(1) * (width - length), top + luck(2) * (height - 1)];
      painter.rectangle(x, y, length, 1, silver[1], 0.15 + 0.5 * luck(3));
    });
    eachBorderPiece(area, 16, context, (start, degrees, length) => {
      const variant = Math.floor(clock / 14 + staticVariants * hash(...start)) % staticVariants;
      painter.sprite(frayedEdge(degrees, length, variant), ...start);
    });
  },
};

const acid = 0xe4f23c;
const rippleFrames = 8;

/** One wavelength, so that pieces join. */
const wavyEdge = cachedLight((pen, degrees: number, length: number, frame: number) =>
  pen.at(origin, degrees, () => {
    for (let along = 0; along < length; along++) {
      const height = 2.6 * wave((along + 0.5) / length - frame / rippleFrames);
      pen.box(acid, along, height - 0.9, 1, 1.8);
    }
  }),
);

const wavePacket = cachedLight((pen, frame: number) => {
  const points = times(
    33,
    (along): Vec => [along - 16, 4 * wave(along / 64) * wave(along / 8 - frame / rippleFrames)],
  );
  points.slice(1).forEach((point, index) => {
    pen.line(points[index] as Vec, point, acid);
  });
});

/** Radio noise. It has no wash, since it often fills a room, and its yellow would turn a violet one to mud. */
const jammerDesign: FieldDesign = {
  colour: acid,
  emblem: cachedSprite((pen) => {
    pen.ball(origin, acid, 13);
    pen.ball(origin, cavity, 10.6);
    pen.poly(silver, -8, -5, 8, -5, 8, 0, -1, 0, -3, 7, -7, 7, -6, 0, -8, -1);
    pen.at(origin, 90, () => strikeThrough(pen, acid, cavity));
  }),
  drawWorking(area, context) {
    const {
      painter,
      world: { clock },
    } = context;
    const frame = Math.floor(clock / 5) % rippleFrames;
    eachPanel(area, [64, 40], painter.visible, (cell, column, row) => {
      const life = clock / 150 + hash(column, row, area.left);
      const stray = (salt: number): number => hash(column + salt, row, Math.floor(life)) - 0.5;
      const [x, y] = middleOf(cell);
      const alpha = 0.45 * wave((life % 1) / 2);
      painter.sprite(
        wavePacket(frame),
        x + stray(0) * (cell.width - 32),
        y + stray(99) * (cell.height - 12),
        { alpha },
      );
    });
    eachBorderPiece(area, 16, context, (start, degrees, length) =>
      painter.sprite(wavyEdge(degrees, length, frame), ...start, { alpha: 0.8 }),
    );
  },
};

/** A field lies behind the terrain, so that it fills a room of any shape without tinting the rock. */
function fieldPainter({ colour, emblem, drawWorking }: FieldDesign): PropPainter<SuppressionField> {
  return {
    inFront({ spec }, context) {
      const { painter, wiring } = context;
      const wire = wiring.wire(spec.channel);
      // Over each emblem, since the top of a tall field may be out of the picture.
      if (wire)
        eachEmblemPlace(spec, context, ([x, y]) => drawBadge(painter, wire, [x, Math.max(spec.top, y - 22)]));
    },
    behind({ spec, working }, context) {
      const { painter } = context;
      if (working) drawWorking(spec, context);
      else drawDashes(painter, spec, painter.visible, colour, 0.35);
      eachEmblemPlace(spec, context, (place) =>
        painter.sprite(emblem(), ...place, { alpha: working ? 1 : 0.2 }),
      );
    },
  };
}

export const nullfield = fieldPainter(nullDesign);
export const jammer = fieldPainter(jammerDesign);
