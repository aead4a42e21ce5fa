import type { JSX } from 'preact';
import './bars.css';
import { nameOfKind } from '#screens/kind-names';
import { Icon, PixelArt } from '#ui';
import { formatPercent, inSequence, msg, t } from '#words';
import { editCommands, levelCommands, toolCommands, viewCommands } from '../commands';
import { modesChart, type Tool } from '../modes-chart';
import type { Session } from '../session';
import { redoBitmap, toolBitmaps, undoBitmap } from './bitmaps';
import { CommandButton, PanelButton, shortcutOf } from './buttons';
import { aboutKinds, nameOfObject } from './wording';

interface BarProps {
  readonly session: Session;
}

export function TopBar({ session }: BarProps): JSX.Element {
  const { state, text } = session.saver.status;
  return (
    <header>
      <PanelButton label={t('Workshop')} tip={t('Back to the Workshop')} onPress={() => void session.leave()}>
        <Icon name="left" /> {t('Workshop')}
      </PanelButton>
      <CommandButton session={session} command={editCommands.undo}>
        <PixelArt bitmap={undoBitmap} />
      </CommandButton>
      <CommandButton session={session} command={editCommands.redo}>
        <PixelArt bitmap={redoBitmap} />
      </CommandButton>
      <h1>{session.draft.level.name}</h1>
      <p class="saving" data-saving={state} data-tip={text}>
        {text}
      </p>
      <CommandButton
        session={session}
        command={levelCommands.play}
        about={msg('P plays from the cursor, and Esc returns.')}
      >
        <Icon name="right" /> {t('Play')}
      </CommandButton>
      <CommandButton
        session={session}
        command={levelCommands.prove}
        about={msg('The solver looks for a way to the exit.')}
      />
      <CommandButton
        session={session}
        command={levelCommands.share}
        about={msg('As a file, a code or a link.')}
      />
      <CommandButton session={session} command={levelCommands.help} />
    </header>
  );
}

export function ToolBar({ session }: BarProps): JSX.Element {
  return (
    <nav class="tools">
      {Object.entries(toolCommands).map(([name, command]) => (
        <CommandButton
          key={name}
          class="key tool"
          session={session}
          command={command}
          about={modesChart.state(name as Tool).data.hint}
          isOn={session.modes.holds(name as Tool)}
        >
          <PixelArt bitmap={toolBitmaps[name as keyof typeof toolBitmaps]} />
          <kbd>{shortcutOf(command)}</kbd>
        </CommandButton>
      ))}
      <span class="gap" />
      <CommandButton session={session} command={viewCommands.zoomIn}>
        +
      </CommandButton>
      <CommandButton session={session} command={viewCommands.zoomOut}>
        -
      </CommandButton>
      <CommandButton session={session} command={viewCommands.showWhole}>
        {t('All')}
      </CommandButton>
    </nav>
  );
}

/** Says what is under the pointer: a button, an object or its problem, or else how to use the tool in hand. */
export function StatusLine({ session, tip }: BarProps & { readonly tip: string | undefined }): JSX.Element {
  const { workspace, modes, draft } = session;
  const { pointer, cell, viewport } = workspace;
  const hovered = pointer.isOver && modes.hasTag('idle') ? workspace.hovered : undefined;
  const problem = hovered && draft.problems.find(({ object }) => object === hovered.id);
  const isNamed = hovered && modes.data.marks === 'object';
  const hint = (): string => {
    if (problem) return inSequence([problem.what, problem.remedy]);
    if (isNamed)
      return t('{object}. {about}', { object: nameOfObject(hovered), about: aboutKinds[hovered.type] ?? '' });
    const about = modes.data.hint ?? '';
    if (modes.data.marks === 'new object')
      return t('{name}: {about}', { name: nameOfKind(workspace.form.type), about });
    return about && t(about);
  };
  return (
    <footer>
      <p data-tone={tip ? undefined : problem?.severity}>{tip ?? hint()}</p>
      <span>
        <kbd>{shortcutOf(levelCommands.playHere)}</kbd> {t('Play from here')}
      </span>
      <output>{pointer.isOver && `${cell.column}, ${cell.row}`}</output>
      <output data-zoom={viewport.zoom}>{formatPercent(viewport.zoom)}</output>
    </footer>
  );
}
