import type { PadInfo } from '#controls/seating';
import type { Host, Startup } from '#host/host';
import type { Profile } from '#host/profile';
import type { Input } from '#input/input';
import { hubId } from '#level/hub';
import { customPrefix } from '#level/level-id';
import { nameOfLevel } from '#level/level-words';
import type { Screens } from '#screens/chart';
import { PadSetup } from '#screens/controls/pad-setup.tsx';
import { TwoPlayers } from '#screens/controls/two-players.tsx';
import { Curtain } from '#screens/curtain.tsx';
import { HubPause } from '#screens/hub/hub-pause.tsx';
import type { Journey } from '#screens/journey';
import { LevelSelect } from '#screens/levels/level-select.tsx';
import { Problems } from '#screens/levels/problems.tsx';
import { Complete } from '#screens/play/complete.tsx';
import { Ghosts } from '#screens/play/ghosts.tsx';
import { GhostLegend, HintsScreen } from '#screens/play/hints.tsx';
import { Moves } from '#screens/play/moves.tsx';
import { NoPicture } from '#screens/play/no-picture.tsx';
import { Pause } from '#screens/play/pause.tsx';
import { Survey } from '#screens/play/survey.tsx';
import { TestLegend } from '#screens/play/test-legend.tsx';
import type { Faces } from '#screens/screen-stack.tsx';
import { SettingsScreen } from '#screens/settings/settings-screen.tsx';
import { Welcome } from '#screens/settings/welcome.tsx';
import type { SlotControls } from '#screens/slots/slot-controls';
import { SlotsScreen } from '#screens/slots/slots-screen.tsx';
import type { Cutscene } from '#screens/story/cutscene';
import { CutsceneScreen } from '#screens/story/cutscene-screen.tsx';
import { Totals } from '#screens/story/totals.tsx';
import { FinalTable, Splits } from '#screens/time-attack/splits-screens.tsx';
import { TimeAttackMenu } from '#screens/time-attack/time-attack-menu.tsx';
import { Credits } from '#screens/title/credits.tsx';
import { News } from '#screens/title/news.tsx';
import { Title } from '#screens/title/title.tsx';
import { t } from '#words';
import type { Editing } from './editing';
import type { Hints } from './hints';
import type { Languages } from './languages';
import type { Library } from './library';
import type { Play } from './play';
import type { ReplayFiles } from './replays';

interface Parts {
  readonly host: Host;
  readonly startup: Startup;
  readonly screens: Screens;
  readonly input: Input;
  readonly profile: Profile;
  readonly slots: SlotControls;
  readonly library: Library;
  readonly journey: Journey;
  readonly play: Play;
  readonly cutscene: Cutscene;
  readonly hints: Pick<Hints, 'room' | 'buttons'>;
  readonly editing: Pick<Editing, 'face'>;
  readonly replays: ReplayFiles;
  readonly languages: Pick<Languages, 'offered'>;
  readonly fullscreen: boolean;
  readonly padToSetUp: PadInfo | undefined;
}

/** Gives each screen what it needs, and no more. Play has no entry: it is the world and the HUD. */
export function facesOf(parts: Parts): Faces {
  const { host, startup, screens, input, profile, library, journey, play, replays, fullscreen, padToSetUp } =
    parts;
  const { run, result, leg, rivals } = play;
  const { progress } = profile;
  const { alwaysRun } = profile.settings.controls;
  const menu = { screens, input };
  const isDesktop = startup.platform === 'desktop';
  const lastAskedFor = journey.request?.id === hubId ? journey.lastPlayed : journey.request?.id;
  const toTitle = (): void => screens.send('travel', 'Title');
  const saveReplay = (): void => void (run && replays.save(run));
  const chooseFriend = async (): Promise<void> => {
    const opened = await host.openReplay();
    if (opened) await rivals?.befriend(opened);
  };
  return {
    Curtain: () => <Curtain />,
    Loading: () => <Curtain onGiveUp={toTitle} />,
    Welcome: () => <Welcome {...menu} profile={profile} languages={parts.languages.offered} />,
    Title: () => (
      <Title
        {...menu}
        profile={profile}
        slots={parts.slots}
        version={startup.version}
        onWatchReplay={() => void replays.choose()}
        onQuit={isDesktop ? () => void host.quit() : undefined}
      />
    ),
    Levels: () => (
      <LevelSelect
        {...menu}
        profile={profile}
        library={library}
        host={host}
        hasFolder={isDesktop}
        last={journey.isFromEditor ? customPrefix : lastAskedFor}
      />
    ),
    Slots: () => <SlotsScreen {...menu} slots={parts.slots} />,
    TimeAttack: () => (
      <TimeAttackMenu {...menu} profile={profile} library={library} last={journey.request?.course?.id} />
    ),
    Splits: () => leg && <Splits {...menu} timed={leg} />,
    FinalTable: () => leg && <FinalTable {...menu} profile={profile} timed={leg} />,
    Ghosts: () =>
      run &&
      rivals && (
        <Ghosts
          {...menu}
          profile={profile}
          level={run.level}
          hasRoute={rivals.hasRoute}
          onChooseFile={() => void chooseFriend()}
        />
      ),
    Editor: () => parts.editing.face(),
    Test: () => <TestLegend {...menu} isWatched={play.isReplay} />,
    Credits: () => <Credits {...menu} />,
    News: () => <News {...menu} profile={profile} />,
    Cutscene: () => <CutsceneScreen input={input} cutscene={parts.cutscene} />,
    Problems: () => <Problems {...menu} journey={journey} />,
    Totals: () => <Totals screens={screens} progress={progress} library={library} />,
    Pause: () =>
      run && screens.holdsTag('hub') ? (
        <HubPause {...menu} name={nameOfLevel(run.level)} />
      ) : (
        run && (
          <Pause
            {...menu}
            run={run}
            profile={profile}
            course={leg?.course}
            hasHints={parts.hints.room !== undefined}
            onRetry={() => play.askForRestart()}
            onSaveReplay={saveReplay}
          />
        )
      ),
    Glance: () => <Survey {...menu} wayOut={t('Let go to play on')} />,
    TestGlance: () => <Survey {...menu} wayOut={t('Let go to play on')} />,
    Study: () => <Survey {...menu} wayOut={t('{back} Back')} />,
    TwoPlayers: () => <TwoPlayers {...menu} alwaysRun={alwaysRun} />,
    PartnerWanted: () => (
      <TwoPlayers {...menu} alwaysRun={alwaysRun} onGiveUp={() => screens.send('travel', journey.home)} />
    ),
    Moves: () => run && <Moves {...menu} world={run.world} />,
    Hints: () => {
      const { room } = parts.hints;
      return room && <HintsScreen {...menu} room={room} />;
    },
    HintGhost: () => <GhostLegend {...menu} buttons={parts.hints.buttons} />,
    NoPicture: () => <NoPicture onQuit={toTitle} />,
    Complete: () =>
      run &&
      result && (
        <Complete
          {...menu}
          run={run}
          result={result}
          progress={progress}
          home={journey.home}
          unsaid={play.dialogue?.remaining ?? []}
          onSaveReplay={saveReplay}
        />
      ),
    Settings: () => (
      <SettingsScreen
        {...menu}
        profile={profile}
        languages={parts.languages.offered}
        fullscreen={fullscreen}
        onFullscreen={(wanted) => void host.setFullscreen(wanted)}
      />
    ),
    PadSetup: () =>
      padToSetUp && (
        <PadSetup
          input={input}
          pad={padToSetUp}
          controls={profile.settings.controls}
          onChange={(controls) => profile.adjust('controls', controls)}
          onClose={() => screens.send('back')}
        />
      ),
  };
}
