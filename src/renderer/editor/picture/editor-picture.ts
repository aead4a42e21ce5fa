import type { Rectangle } from '#level/level';
import { tileSize } from '#shared/units';
import type { Batch } from '#view/gpu/batch';
import { paintMagnified } from '#view/magnify';
import type { Modes } from '../modes-chart';
import type { Trail } from '../trail';
import type { Workspace } from '../workspace';
import { drawSearch, drawTrail, drawTrailFigures } from './attempts';
import { LevelArt, leastArtZoom } from './level-art';
import { MarkPen } from './mark-pen';
import { drawGrid, drawObjectMarks, drawSelection, drawTool, wouldPlace } from './marks';
import { sampleCell, sampleOf } from './sample';

/** Paints the layers of the editor's picture in order. It only reads the workspace. */
export class EditorPicture {
  readonly art: LevelArt;
  trail: Trail | undefined;
  private lastVisible: Rectangle | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly modes: Modes,
  ) {
    this.art = new LevelArt(workspace.draft);
  }

  /** Call once a frame, before painting. Says whether there was anything to bake. */
  bake(): boolean {
    const { viewport, gesture } = this.workspace;
    const { zoom, visible } = viewport;
    const { lastVisible } = this;
    this.lastVisible = visible;
    // The light and the walls around a stroke, and what is out of sight, can wait until the hand rests.
    const isBusy =
      gesture !== undefined || visible.left !== lastVisible?.left || visible.top !== lastVisible.top;
    return zoom >= leastArtZoom && this.art.bake(visible, isBusy);
  }

  paint(batch: Batch, ticks: number): void {
    const { workspace, modes, art, trail } = this;
    const { viewport, prover } = workspace;
    const { corner, zoom } = viewport;
    const pen = new MarkPen(batch, viewport);
    paintMagnified(batch, corner, zoom, (painter) => {
      art.draw(painter, zoom, ticks);
      if (trail && zoom >= leastArtZoom) drawTrailFigures(painter, trail);
    });
    drawGrid(pen, workspace);
    if (trail) drawTrail(pen, trail);
    drawObjectMarks(pen, workspace);
    drawSearch(pen, prover);
    if (wouldPlace(workspace, modes)) this.paintObjectInHand(batch);
    drawSelection(pen, workspace);
    drawTool(pen, workspace, modes);
  }

  private paintObjectInHand(batch: Batch): void {
    const { viewport, form, cell } = this.workspace;
    const x = viewport.corner.x + (sampleCell.column - cell.column) * tileSize;
    const y = viewport.corner.y + (sampleCell.row - cell.row) * tileSize;
    paintMagnified(batch, { x, y }, viewport.zoom, (painter) => {
      sampleOf(form).drawBehind(painter);
      sampleOf(form).draw(painter);
    });
  }
}
