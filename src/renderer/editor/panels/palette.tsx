import type { JSX } from 'preact';
import './palette.css';
import { useEffect, useRef } from 'preact/hooks';
import { bossKinds, enemyKinds, kinds } from '#game/world/kinds';
import type { ObjectForm } from '#level/object-form';
import { tileCommands } from '../commands';
import { isStaging } from '../objects';
import { iconOfKind, iconOfTile } from '../picture/icons';
import type { Session } from '../session';
import { CommandButton, PanelButton } from './buttons';
import { aboutKinds, titleOf } from './wording';

/** An icon's side, in the pixels of its own canvas. */
const iconSize = 64;

const enemies: readonly ObjectForm[] = [...enemyKinds, ...bossKinds];
const props = kinds.filter((form) => !enemies.includes(form) && !isStaging(form));

/** A new kind of object joins its group by itself. */
const groups = [
  { name: 'Items', forms: props.filter(({ shape }) => shape === 'figure'), about: '' },
  { name: 'Machines', forms: props.filter(({ shape }) => shape !== 'figure'), about: '' },
  { name: 'Staging', forms: kinds.filter(isStaging), about: '' },
  { name: 'Enemies', forms: enemyKinds, about: 'Its wire is powered once every enemy on it is defeated.' },
  { name: 'Bosses', forms: bossKinds, about: 'It needs an arena: a wide room with a flat floor.' },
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
        <h2>Terrain</h2>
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
      </section>
      {groups.map(({ name, forms, about }) => (
        <section key={name}>
          <h2>{name}</h2>
          {forms.map((form) => (
            <PanelButton
              key={form.type}
              class="key swatch"
              label={titleOf(form.type)}
              tip={`${titleOf(form.type)}: ${aboutKinds[form.type] ?? about}`}
              isOn={modes.holds('Place') && workspace.form === form}
              onPress={() => pick(form)}
            >
              <Thumbnail of={form} paint={() => iconOfKind(form)} />
            </PanelButton>
          ))}
        </section>
      ))}
    </nav>
  );
}
