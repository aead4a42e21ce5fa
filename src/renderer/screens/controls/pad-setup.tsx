import './controls.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type PadLayout, type PadProfile, withProfile } from '#controls/controls';
import type { PadInfo } from '#controls/seating';
import type { MenuAction } from '#input/input-event';
import { worksMenus } from '#input/pads/layout';
import { LayoutRecorder, setupOrder } from '#input/pads/layout-recorder';
import { Button, Dialog, Note, Row, Sentence } from '#ui';
import { msg, t } from '#words';
import { Glyph } from '../prompts/glyph';
import { useInput } from '../prompts/use-input';
import type { ControlsProps } from './controls-props';
import { setupRequests } from './names';
import { PadDiagram } from './pad-diagram';

interface PadSetupProps extends ControlsProps {
  readonly pad: PadInfo;
  readonly onClose: () => void;
}

/** Asks for each control in turn, and stores the layout for the pad's model. Unplugging the pad cancels it. */
export function PadSetup(props: PadSetupProps): JSX.Element {
  const { controls, onChange, pad, onClose } = props;
  const [recorder, setRecorder] = useState<LayoutRecorder | undefined>(() => new LayoutRecorder());
  const change = (fields: Partial<PadProfile>): void => onChange(withProfile(controls, pad.model, fields));
  // From here on a raw pad is read by a guess, with which it can answer the message below.
  const decline = (): void => {
    if (!pad.standard) change({ setupDeclined: true });
  };
  const cancel = (): void => {
    decline();
    onClose();
  };
  const finish = (layout: PadLayout): void => {
    if (worksMenus(layout)) {
      change({ layout });
      onClose();
    } else {
      decline();
      setRecorder(undefined);
    }
  };
  return (
    <Dialog title={t('Set up gamepad')} onBack={onClose}>
      {recorder ? (
        <Recording {...props} recorder={recorder} onCancel={cancel} onFinish={finish} />
      ) : (
        <>
          <div class="pad-setup">
            <p class="request" data-announce="request">
              {t('Nothing was saved.')}
            </p>
            <Note>
              {t(
                'To work the menus, a pad needs its bottom and right face buttons, and its D-pad or left stick.',
              )}
            </Note>
          </div>
          <Row>
            <Button onPress={onClose}>{t('Close')}</Button>
            <Button onPress={() => setRecorder(new LayoutRecorder())}>{t('Start again')}</Button>
          </Row>
        </>
      )}
    </Dialog>
  );
}

interface RecordingProps extends PadSetupProps {
  readonly recorder: LayoutRecorder;
  readonly onCancel: () => void;
  readonly onFinish: (layout: PadLayout) => void;
}

function Recording({ input, pad, recorder, onCancel, onFinish, onClose }: RecordingProps): JSX.Element {
  const { step, wanted, holding, unsure } = useInput(input, () => {
    const { step, wanted, holding, unsure } = recorder;
    return { step, wanted, holding, unsure };
  });
  useLayoutEffect(() =>
    input.capture((now) => {
      const sample = input.sample(pad.index);
      const others = input.sources.filter(({ device }) => device !== pad.index);
      const asked = (action: MenuAction): boolean =>
        others.some(({ deliberate, menuControls }) => deliberate.anyPressed(menuControls[action]));
      if (sample) recorder.feed(sample, now);
      if (asked('confirm')) recorder.skip();
      if (!sample) onClose();
      else if (recorder.cancelled || asked('back')) onCancel();
      else if (!recorder.wanted) onFinish(recorder.layout);
    }),
  );
  const release = unsure ? t('Now let go. If you have, press a button.') : t('Now let go');
  return (
    <>
      <div class="pad-setup">
        <Note>{pad.name}</Note>
        <PadDiagram wanted={wanted} layout={recorder.layout} />
        <p class="request" data-announce="request">
          {wanted && t(setupRequests[wanted])}
        </p>
        <span>{holding ? release : `${Math.min(step + 1, setupOrder.length)}/${setupOrder.length}`}</span>
        <Note>
          {recorder.layout.east ? (
            t('The bottom button skips, and the right one cancels.')
          ) : (
            <OtherDevice input={input} pad={pad} />
          )}
        </Note>
      </div>
      <Row>
        <Button onPress={() => recorder.skip()}>{t('Skip')}</Button>
        <Button onPress={onCancel}>{t('Cancel')}</Button>
      </Row>
    </>
  );
}

/** How to skip and cancel before the pad itself can. Every other device works; this shows the one in hand. */
function OtherDevice({ input, pad }: Pick<PadSetupProps, 'input' | 'pad'>): JSX.Element {
  const inHand = input.inHand();
  const { family, menuControls } = inHand.device === pad.index ? input.keyboard : inHand;
  const glyph = (action: MenuAction): JSX.Element => (
    <Glyph family={family} control={menuControls[action][0] ?? ''} keyLabels={input.keyLabels} />
  );
  return (
    <Sentence
      text={msg('On another device, {confirm} skips and {back} cancels.')}
      values={{ confirm: glyph('confirm'), back: glyph('back') }}
    />
  );
}
