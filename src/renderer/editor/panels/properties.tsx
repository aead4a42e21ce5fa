import type { JSX } from 'preact';
import './side.css';
import type { Properties } from '#editing/map-content';
import { type Fields, number } from '#level/fields';
import { maxSide } from '#level/limits';
import { mapFields } from '#level/map-fields';
import { plainName, quoted } from '#level/problem';
import { t } from '#words';
import { editCommands } from '../commands';
import { formOf } from '../objects';
import type { Session } from '../session';
import { CommandButton, PanelButton } from './buttons';
import { FieldRow } from './field-row';
import { nameOfObject } from './wording';

interface FormProps {
  readonly fields: Fields;
  /** The properties of each thing that the form edits. */
  readonly owners: readonly Properties[];
  readonly onChange: (name: string, value: string | undefined) => void;
}

/** A row for each field. A property from Tiled that no field knows can only be removed. */
function Form({ fields, owners, onChange }: FormProps): JSX.Element {
  const known = Object.keys(fields).map(plainName);
  const unknown =
    owners.length === 1
      ? Object.keys(owners[0] ?? {}).filter((name) => !known.includes(plainName(name)))
      : [];
  return (
    <>
      {Object.entries(fields).map(([name, field]) => {
        const values = new Set(owners.map((properties) => properties[name] ?? field.preset));
        return (
          <FieldRow
            key={name}
            name={name}
            field={field}
            value={values.size === 1 ? [...values][0] : undefined}
            onChange={(value) => onChange(name, value === '' || value === field.preset ? undefined : value)}
          />
        );
      })}
      {unknown.map((name) => (
        <PanelButton
          key={name}
          label={t('Remove {name}', { name: quoted(name) })}
          onPress={() => onChange(name, undefined)}
        />
      ))}
    </>
  );
}

function MapProperties({ session: { draft } }: { readonly session: Session }): JSX.Element {
  const { columns, rows, properties } = draft.map;
  const resize = (size: { columns: number } | { rows: number }): void =>
    void draft.apply({ kind: 'resizeMap', area: { column: 0, row: 0, columns, rows, ...size } });
  const side = (name: string, now: number, set: (size: number) => void): JSX.Element => (
    <FieldRow
      name={name}
      field={number(now, 1, maxSide, 'int')}
      value={String(now)}
      onChange={(value) => set(Number(value || now))}
    />
  );
  const { format, ...rest } = mapFields;
  return (
    <section>
      <h2>{t('Map properties')}</h2>
      <Form
        fields={{ ...rest, format }}
        owners={[properties]}
        onChange={(name, value) => draft.apply({ kind: 'setMapProperty', name, value })}
      />
      {side('width', columns, (size) => resize({ columns: size }))}
      {side('height', rows, (size) => resize({ rows: size }))}
    </section>
  );
}

/** The properties that all the selected objects have or, with nothing selected, the map's. */
export function PropertiesPanel({ session }: { readonly session: Session }): JSX.Element {
  const { selection } = session.workspace;
  if (selection.isEmpty) return <MapProperties session={session} />;
  const { objects, only, region } = selection;
  const ids = objects.map(({ id }) => id);
  const [first = {}, ...others] = [...new Set(objects.map((object) => formOf(object)?.fields ?? {}))];
  const shared = Object.entries(region ? {} : first).filter(([name]) => others.every((each) => name in each));
  const title = only
    ? nameOfObject(only)
    : t('{count, plural, one {# object} other {# objects}}', { count: objects.length });
  return (
    <section key={ids.join()}>
      <h2>
        {region ? t('{columns} × {rows} tiles', { columns: region.columns, rows: region.rows }) : title}
      </h2>
      <Form
        fields={Object.fromEntries(shared)}
        owners={region ? [] : objects.map(({ properties }) => properties)}
        onChange={(name, value) => session.draft.apply({ kind: 'setProperty', ids, name, value })}
      />
      <div class="actions">
        <CommandButton session={session} command={editCommands.duplicate} />
        <CommandButton session={session} command={editCommands.delete} />
        <PanelButton
          label={t('Map')}
          tip={t("Show the map's properties")}
          onPress={() => selection.set([])}
        />
      </div>
    </section>
  );
}
