import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Bindable, bindables } from '#controls/bindings';
import { rebind, unbindSpare } from '#controls/rebind';
import { Button, Dialog, Note, Row, Sentence } from '#ui';
import { msg, t } from '#words';
import type { BindingsProps } from './controls-props';

/** Every button of a pad can be bound, which leaves waiting as the only way to say no with one. */
const patienceSeconds = 6;

// Translators: {control} and {others} are pictures of keys or buttons, and {action} is "Jump" or the like.
const reports = {
  partners: msg('The other player has {control} for {action}. Give them something else first.'),
  refused: msg('{control} is all that {action} has. Give {action} something else first.'),
  moved: msg('{control} was {action}, which is now on {others}'),
  unbound: msg('{control} was {action}, which now has nothing.'),
};

const leftClick = 'Mouse0';

/** The second half of a double click on a slot lands on this dialog, and is not meant for it. */
function isFirstClick({ detail }: MouseEvent): boolean {
  return detail <= 1;
}

interface RebindProps<Control extends string> extends BindingsProps<Control> {
  readonly action: Bindable;
  readonly slot: number;
  readonly glyph: (control: string) => JSX.Element;
  readonly onClose: () => void;
}

/** Takes the next press for a slot, and then says what became of any action that had it. */
export function RebindDialog<Control extends string>(props: RebindProps<Control>): JSX.Element {
  const { bindings, partners, names, action, slot, glyph, onChange, onClose } = props;
  const [report, setReport] = useState<ComponentProps<typeof Sentence>>();

  const take = (control: Control): void => {
    const partnersAction = bindables.find((each) => partners?.[each]?.includes(control));
    if (partnersAction) {
      const values = { control: glyph(control), action: names[partnersAction] };
      setReport({ text: reports.partners, values });
      return;
    }
    const clears = slot > 0 && control === bindings[action][slot];
    const result = rebind(bindings, action, slot, control);
    if (result.outcome !== 'refused') onChange(clears ? unbindSpare(bindings, action) : result.bindings);
    if (result.outcome === 'bound') {
      onClose();
      return;
    }
    const rival = names[result.rival];
    const left = result.outcome === 'refused' ? [] : result.bindings[result.rival];
    const values = { control: glyph(control), action: rival, others: <>{left.map(glyph)}</> };
    const moved = left.length > 0 ? reports.moved : reports.unbound;
    setReport({ text: result.outcome === 'refused' ? reports.refused : moved, values });
  };

  return (
    <Dialog title={t(names[action])} onBack={onClose}>
      {report ? (
        <p data-announce="rebound">
          <Sentence {...report} />
        </p>
      ) : (
        <Listening {...props} onPress={take} />
      )}
      <Row>
        {report ? (
          <Button onPress={onClose}>{t('OK')}</Button>
        ) : (
          // For the mouse alone, and never lit: whatever would confirm it is about to be bound.
          <button type="button" class="button" onClick={(event) => isFirstClick(event) && onClose()}>
            {t('Cancel')}
          </button>
        )}
      </Row>
    </Dialog>
  );
}

function Listening<Control extends string>(
  props: RebindProps<Control> & { readonly onPress: (control: Control) => void },
): JSX.Element {
  const { input, device, bindings, action, slot, glyph, onPress, onClose } = props;
  const [secondsLeft, setSecondsLeft] = useState(patienceSeconds);
  const openedAt = useRef<number>(undefined);
  useLayoutEffect(() =>
    input.capture((now) => {
      openedAt.current ??= now;
      const left = Math.ceil(patienceSeconds - (now - openedAt.current) / 1000);
      const sources =
        device === 'keyboard' ? input.keyboard.parts : input.sources.filter((each) => each.device === device);
      const control = sources
        .flatMap(({ deliberate }) => deliberate.pressed)
        .find((each) => each !== leftClick);
      const wantsEscape = device === 'keyboard' && action === 'pause';
      if (left <= 0 || (input.keyboard.controls.pressed.includes('Escape') && !wantsEscape)) onClose();
      else if (control) onPress(control as Control);
      else setSecondsLeft(left);
    }),
  );
  // Only the click event counts clicks, and it does so by the system's own double-click time.
  useLayoutEffect(() => {
    const bindClick = (event: MouseEvent): void => {
      const onButton = (event.target as Element).closest('button');
      if (device === 'keyboard' && !onButton && isFirstClick(event)) onPress(leftClick as Control);
    };
    addEventListener('click', bindClick);
    return () => removeEventListener('click', bindClick);
  });
  const spare = slot > 0 ? bindings[action][slot] : undefined;
  return (
    <>
      <p>
        {device === 'keyboard' ? t('Press a key or a mouse button.') : t('Press a button, or push a stick.')}
      </p>
      {spare && (
        <Note>
          <Sentence text={msg('Press {control} again to clear it.')} values={{ control: glyph(spare) }} />
        </Note>
      )}
      <Note>
        <Sentence
          text={msg('Or wait, and nothing changes: {seconds}')}
          values={{ seconds: <span aria-hidden="true">{secondsLeft}</span> }}
        />
      </Note>
    </>
  );
}
