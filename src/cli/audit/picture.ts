/** The audit's picture: a heading, the map with the route on it, a legend and the findings. */
import { tuning } from '#game/tuning';
import type { Point } from '#level/level';
import type { Audit } from '#solver/audit/audit';
import type { RouteLog } from '#solver/audit/route-log';
import type { Stuck } from '#solver/solve';
import { MapDrawing } from './map-drawing';
import { layOutPage } from './page';
import {
  type AuditReport,
  describeBlindPlaces,
  describeTrials,
  describeWorstPlaces,
  letterOf,
  percent,
} from './report';
import { cameraView, colours, lines, markers } from './symbols';

export function drawAudit({ log, needs, blindPushes, slips }: Audit, report: AuditReport): Buffer {
  const map = new MapDrawing(log.level);
  for (const { echo } of blindPushes) map.fill(cameraView, echo.view);
  drawRoute(map, log);
  for (const { echo, box } of blindPushes) {
    const middle = { x: box.x, y: box.y - box.height / 2 };
    map.trace(lines.sight, [middleOf(echo.place), middle]);
    map.mark(markers.unseen, middle);
  }
  for (const death of slips.deaths) map.mark(markers.death, middleOf(death));
  map.drawFigures();
  for (const [index, echo] of log.echoes.entries()) {
    const isBlind = blindPushes.some((blind) => blind.echo === echo);
    map.pin(isBlind ? markers.blindPush : markers.push, middleOf(echo.place), String(index + 1));
  }
  const needed = new Set(needs.trials.filter(({ result }) => result !== 'passed').map(({ place }) => place));
  for (const place of needed) map.pin(markers.need, middleOf(place));
  for (const [rank, place] of slips.worstPlaces.entries())
    map.pin(markers.worst, middleOf(place), letterOf(rank));

  const { seconds, pushes, slipRate } = report;
  return layOutPage(map, log.level.name, `${report.level}: ${seconds.toFixed(1)} s`, [
    {
      heading: `Needs ${report.needs.join(', ') || 'no echo'}`,
      colour: colours.need,
      lines: describeTrials(report),
    },
    {
      heading: `Blind pushes: ${blindPushes.length} of ${pushes}`,
      colour: colours.blind,
      lines: describeBlindPlaces(report),
    },
    {
      heading: `Slip rate: ${percent(slipRate, 1)}`,
      colour: colours.death,
      lines: describeWorstPlaces(report),
    },
  ]);
}

/** For a level that the search could not finish. `log` is of its best attempt. */
export function drawFailure(log: RouteLog, { explored, place }: Stuck): Buffer {
  const map = new MapDrawing(log.level);
  for (const each of explored) map.mark(markers.explored, middleOf(each));
  drawRoute(map, log);
  map.drawFigures();
  for (const [index, echo] of log.echoes.entries())
    map.pin(markers.push, middleOf(echo.place), String(index + 1));
  map.pin(markers.stuck, middleOf(place));
  return layOutPage(map, log.level.name, `${log.level.id}: no route to the exit was found`, []);
}

function drawRoute(map: MapDrawing, { steps, echoes }: RouteLog): void {
  const pops = new Set(
    echoes.flatMap(({ spent }) => (spent?.by === 'pop' && !spent.relay ? [spent.tick] : [])),
  );
  let start = 0;
  for (const [tick, { hasEcho }] of steps.entries()) {
    const next = steps[tick + 1];
    if (next?.hasEcho === hasEcho && !pops.has(tick + 1)) continue;
    map.trace(hasEcho ? lines.echoed : lines.route, steps.slice(start, tick + 1).map(middleOf));
    start = pops.has(tick + 1) ? tick + 1 : tick;
  }
  for (const { place, path, spent } of echoes) {
    if (!spent) continue;
    if (path.length > 0) map.trace(lines.called, path.map(middleOf));
    map.trace(lines.leap, [spent.place, place].map(middleOf));
    map.mark(spent.by === 'call' ? markers.call : markers.pop, middleOf(spent.place));
  }
}

/** The middle of a hero, from its feet. */
function middleOf({ x, y }: Point): Point {
  return { x, y: y - tuning.height / 2 };
}
