import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import './sharing.css';
import type { Draft } from '#editing/draft';
import { CodeError, formatCode } from '#editing/level-code';
import { detached, type MapContent, titleOf } from '#editing/map-content';
import { writeMap } from '#editing/write-map';
import type { Host } from '#host/host';
import { Button, Dialog, Note, Row, Toggle } from '#ui';
import { msg, t } from '#words';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';
import { useClipboardKeys } from './use-clipboard-keys';
import { useProof } from './use-proof';

export interface ShareDialogProps {
  readonly host: Pick<Host, 'exportMap' | 'copyText' | 'linkTo'>;
  readonly draft: Draft;
  readonly onClose: () => void;
}

/** `refusal` says why there is no code. */
function codeOf(map: MapContent, isPlayable: boolean): { code?: string; refusal?: string } {
  if (!isPlayable) return { refusal: t('Fix the problems to get a code. You can save a file as it is.') };
  try {
    return { code: formatCode(map) };
  } catch (error) {
    if (error instanceof CodeError) return { refusal: error.message };
    throw error;
  }
}

const copied = {
  code: msg('The code is copied: {count, plural, one {# character} other {# characters}}.'),
  link: msg('The link is copied: {count, plural, one {# character} other {# characters}}.'),
};

/** Hands a level over as a code, a link or a file, with the author's run if that proves it. */
export function ShareDialog({ host, draft, onClose }: ShareDialogProps): JSX.Element {
  const level = useMemo(() => draft.playable(), [draft]);
  // The run is played again, since the map may have changed.
  const proof = useProof(level, draft.map.run);
  const [withRun, setWithRun] = useState(true);
  const [outcome, setOutcome] = useState('');
  const sharedRun = withRun ? proof?.run : undefined;
  const map = useMemo(() => ({ ...detached(draft.map), run: sharedRun }), [draft, sharedRun]);
  const { code, refusal } = useMemo(() => codeOf(map, level !== undefined), [map]);
  const link = useLoaded(async () => code && host.linkTo(code), code);
  const isChecking = proof === undefined;

  const copy = async (what: keyof typeof copied, text: string): Promise<void> => {
    const refused = t(
      'The browser refused the clipboard. Press Ctrl+C, or Command+C on a Mac, to copy the code.',
    );
    setOutcome((await host.copyText(text)) ? t(copied[what], { count: text.length }) : refused);
  };
  useClipboardKeys('copy', (clipboard) => {
    if (!code || isChecking) return;
    clipboard.setData('text', code);
    setOutcome(t(copied.code, { count: code.length }));
  });
  const save = async (): Promise<void> => {
    const file = await host.exportMap(titleOf(map), writeMap(map, draft.forms));
    setOutcome(file === null ? '' : t('Saved as {file}.', { file }));
  };
  const noProof = isChecking
    ? t('Playing your run…')
    : t(
        'Play it from the spawn to the exit, with no assists, and your run goes with it as proof and as a ghost.',
      );
  return (
    <Dialog title={t('Share')} onBack={onClose}>
      <div class="sharing">
        <p class="title">{titleOf(map)}</p>
        {proof ? (
          <Toggle
            label={t('Include your run of {time}', { time: formatTime(proof.ticks) })}
            value={withRun}
            onChange={setWithRun}
          />
        ) : (
          level && <Note>{noProof}</Note>
        )}
        {code ? (
          <textarea readOnly aria-label={t("The level's code")} value={code} tabIndex={-1} />
        ) : (
          <p>{refusal}</p>
        )}
        <Row>
          {code && (
            <Button first disabled={isChecking} onPress={() => void copy('code', code)}>
              {t('Copy code')}
            </Button>
          )}
          {code && link && (
            <Button disabled={isChecking} onPress={() => void copy('link', link)}>
              {t('Copy link')}
            </Button>
          )}
          <Button disabled={isChecking} onPress={() => void save()}>
            {t('Save file')}
          </Button>
          <Button onPress={onClose}>{t('Close')}</Button>
        </Row>
        <p role="status">{outcome || (code && t('A friend plays it with Workshop > Paste a code.'))}</p>
      </div>
    </Dialog>
  );
}
