import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '#level/fields';
import { maxTextLength } from '#level/limits';
import { MapFault, plainName } from '#level/problem';
import { inSequence, t } from '#words';
import { PanelButton } from './buttons';
import { nameOfChoice, nameOfField } from './field-names';
import { aboutField } from './wording';

interface FieldRowProps {
  readonly name: string;
  readonly field: Field<unknown>;
  /** As it is written. Undefined if the selected objects differ in it. */
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
}

/** These hold sentences. */
const longFields = ['text', 'hint', 'lines', 'nudge', 'plan'];

/** More than this many choices go under their name, and take the panel's whole width. */
const mostChoicesBeside = 10;

function faultIn(field: Field<unknown>, written: string): string | undefined {
  try {
    field.parse(written);
    return undefined;
  } catch (error) {
    if (!(error instanceof MapFault)) throw error;
    return inSequence([error.message, error.remedy]);
  }
}

/** Applies what was typed on Enter, or as the focus leaves. Esc takes it back. */
function TypedRow({ name, field, value, onChange }: FieldRowProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<string>();
  const isLong = longFields.includes(name);
  const Box = isLong ? 'textarea' : 'input';
  const commit = (written: string): void => {
    const found = faultIn(field, written);
    setFault(found);
    if (found) return;
    setTyped(undefined);
    if (written !== (value ?? '')) onChange(written);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const box = event.currentTarget as HTMLInputElement;
    if (event.key === 'Escape') box.value = value ?? '';
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey && !event.isComposing);
    if (!isDone) return;
    event.preventDefault();
    box.blur();
  };
  return (
    <div class={isLong ? 'property long' : 'property'} data-tip={aboutField(name)}>
      <span>{nameOfField(name)}</span>
      <Box
        aria-label={nameOfField(name)}
        aria-invalid={fault !== undefined}
        value={typed ?? value ?? ''}
        placeholder={value === undefined ? t('mixed') : undefined}
        maxLength={maxTextLength}
        spellcheck={false}
        onFocus={(event: Event) => isLong || (event.currentTarget as HTMLInputElement).select()}
        onInput={(event: Event) => setTyped((event.currentTarget as HTMLInputElement).value)}
        onBlur={(event: Event) => commit((event.currentTarget as HTMLInputElement).value)}
        onKeyDown={onKeyDown}
      />
      {fault && <p data-tone="problem">{fault}</p>}
    </div>
  );
}

/** One property, with the control that its definition calls for. */
export function FieldRow(props: FieldRowProps): JSX.Element {
  const { name, field, value, onChange } = props;
  const isFlag = field.editor === 'bool';
  const choices = isFlag ? ['false', 'true'] : field.choices;
  if (!choices) return <TypedRow {...props} />;
  return (
    <div
      class={choices.length > mostChoicesBeside ? 'property long' : 'property'}
      data-tip={aboutField(name)}
    >
      <span>{nameOfField(name)}</span>
      <fieldset aria-label={nameOfField(name)}>
        {choices.map((choice) => (
          <PanelButton
            key={choice}
            label={nameOfChoice(choice)}
            tip={aboutField(name) ?? nameOfField(name)}
            isOn={value !== undefined && plainName(value || field.preset) === plainName(choice)}
            onPress={() => onChange(choice)}
          />
        ))}
      </fieldset>
    </div>
  );
}
