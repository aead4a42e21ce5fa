import type { JSX } from 'preact';
import './palette.css';
import { useEffect, useRef } from 'preact/hooks';
import { bossKinds, enemyKinds, kinds } from '#game/world/kinds';
import type { ObjectForm } from '#level/object-form';
import { nameOfKind } from '#screens/kind-names';
import { msg, t } from '#words';
import { tileCommands } from '../commands';
import { isStaging } from '../objects';
import { iconOfKind, iconOfTile } from '../picture/icons';
import type { Session } from '../session';
import { CommandButton, PanelButton } from './buttons';
import { aboutKinds } from './wording';

/** An icon's side, in the pixels of its own canvas. */
const iconSize = 64;

const enemies: readonly ObjectForm[] = [...enemyKinds, ...bossKinds];
const props = kinds.filter((form) => !enemies.includes(form) && !isStaging(form));

/** A new kind of object joins its group by itself. */
const groups = [
  { name: msg('Items'), forms: props.filter(({ shape }) => shape === 'figure'), about: undefined },
  { name: msg('Machines'), forms: props.filter(({ shape }) => shape !== 'figure'), about: undefined },
  { name: msg('Staging'), forms: kinds.filter(isStaging), about: undefined },
  {
    name: msg('Enemies'),
    forms: enemyKinds,
    about: msg('Its wire is powered once every enemy on it is defeated.'),
  },
  { name: msg('Bosses'), forms: bossKinds, about: msg('It needs an arena: a wide room with a flat floor.') },
];

/** It is painted again whenever `of` changes. */
function Thumbnail({ of, paint }: { of: unknown; paint: () => OffscreenCanvas }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    context.imageSmoothingEnabled = false;
    context.drawImage(paint(), 0, 0, iconSize, iconSize);
  }, [of]);
  return <canvas ref={canvas} width={iconSize} height={iconSize} />;
}

export function Palette({ session }: { readonly session: Session }): JSX.Element {
  const { workspace, modes, draft } = session;
  const pick = (form: ObjectForm): void => {
    if (!modes.hasTag('idle')) return;
    workspace.form = form;
    workspace.selection.set([]);
    modes.send('tool', 'Place');
  };
  return (
    <nav class="palette">
      <section>
        <h2>{t('Terrain')}</h2>
        <div>
          {(Object.keys(tileCommands) as (keyof typeof tileCommands)[]).map((tile) => (
            <CommandButton
              key={tile}
              class="key swatch"
              session={session}
              command={tileCommands[tile]}
              isOn={modes.holdsTag('paints') && workspace.tile === tile}
            >
              <Thumbnail of={draft.level.zone} paint={() => iconOfTile(tile, draft.level)} />
              <kbd>{tileCommands[tile].keys[0]}</kbd>
            </CommandButton>
          ))}
        </div>
      </section>
      {groups.map(({ name, forms, about }) => (
        <section key={name.english}>
          <h2>{t(name)}</h2>
          <div>
            {forms.map((form) => (
              <PanelButton
                key={form.type}
                class="key swatch"
                label={nameOfKind(form.type)}
                tip={t('{name}: {about}', {
                  name: nameOfKind(form.type),
                  about: aboutKinds[form.type] ?? about ?? '',
                })}
                isOn={modes.holds('Place') && workspace.form === form}
                onPress={() => pick(form)}
              >
                <Thumbnail of={form} paint={() => iconOfKind(form)} />
              </PanelButton>
            ))}
          </div>
        </section>
      ))}
    </nav>
  );
}
