import type { JSX } from 'preact';
import type { World } from '#game/world/world';
import { t } from '#words';
import type { InspectorContext } from '../context';
import type { Inspector } from '../inspector';
import { nameOf, subjectsInView } from '../subjects';

interface StateLabelsProps extends Pick<InspectorContext, 'view' | 'screens'> {
  readonly inspector: Pick<Inspector, 'subject' | 'hasTheControls'>;
  readonly world: World;
}

/**
 * Names the state of each enemy and called echo over its head. A click on the name picks it, and so does one on its body,
 * unless a click would fire the blaster.
 */
export function StateLabels({ view, screens, inspector, world }: StateLabelsProps): JSX.Element {
  const shown = screens.hasTag('running') || screens.hasTag('held') ? subjectsInView(world, view) : [];
  return (
    <div class="tags" data-bodies={inspector.hasTheControls}>
      {shown.map((body) => {
        const { x, y } = view.toPicture(body.left, body.top);
        const { id, width, height, machines } = body;
        return (
          <button
            key={id}
            type="button"
            tabIndex={-1}
            aria-label={t('Inspect {subject}', { subject: nameOf(body) })}
            aria-pressed={id === inspector.subject}
            style={{
              translate: `${Math.round(x)}px ${Math.round(y)}px`,
              width: `${width}px`,
              height: `${height}px`,
            }}
            onPointerDown={() => {
              inspector.subject = id;
            }}
          >
            {body.kind !== 'hero' && <span>{machines.all[0]?.state}</span>}
          </button>
        );
      })}
    </div>
  );
}
