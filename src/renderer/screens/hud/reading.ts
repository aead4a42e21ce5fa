import { activeBoss, type Boss } from '#game/enemies/bosses/boss';
import type { Echo } from '#game/hero/echoes';
import { chargeOf, gearChart } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { movesChart } from '#game/hero/moves-chart';
import type { GearTag } from '#game/hero/traits';
import { clamp } from '#game/maths';
import { cog } from '#game/props/collectables';
import type { Collection, Trophy } from '#game/props/trophy';
import type { Run } from '#game/timeline/run';
import { tuning } from '#game/tuning';
import { puzzleForm } from '#game/world/markers';
import type { Profile } from '#host/profile';
import type { Input } from '#input/input';
import type { Point } from '#level/level';
import { nameOfLevel } from '#level/level-words';
import { cogChecklist } from '#saves/records';
import { pictureWidth, ticksPerSecond } from '#shared/units';
import type { View } from '#view/view';
import type { Screens } from '../chart';
import { entranceAt, trophyAt } from '../hub/entrances';
import type { Dialogue } from '../speech/dialogue';
import type { SpokenLine } from '../speech/utterance';
import { type LiveSplitsReading, readLiveSplits } from '../time-attack/live-splits';
import type { TimedRun } from '../time-attack/timed-run';
import { type ParReading, readPar } from '../trials/par';
import { formatTime, placeOf } from '../wording';
import { type CornersReading, readCorners } from './corners';
import type { Page } from './pages';
import type { SoundCaption, SoundCaptions } from './sound-captions';

/** Gauges move in this many steps, so that a slow change is not a change to the document every frame. */
export const gaugeSteps = 16;

const cardTicks = 3 * ticksPerSecond;

/** How far into the picture the caption comes, with room for a hero. */
const captionReach = 110;
/** A hero above this is clear of speech at the foot of the picture. */
const footReach = 230;
/** The boss's bar, from the middle of the top edge. */
const barReach = { x: 140, y: 44 };

/** The room that an offer needs at the largest text size, and how far it stands above its subject. */
const offerReach = { x: 124, y: 96 };
const offerGap = 18;
/** Half the width of a trophy's plaque, at the largest text size. */
const trophyReach = 202;

interface EchoReading {
  readonly move: string;
  readonly heading: 'left' | 'right' | 'up' | 'down';
  readonly charged: boolean;
  /** Whether it banked a scope, which a pop will put back. */
  readonly scoped: boolean;
}

interface CalledReading {
  readonly id: number;
  readonly move: string;
  /** In `gaugeSteps`. */
  readonly timeLeft: number;
}

export interface PlayerReading {
  readonly health: number;
  /** In `gaugeSteps`. Posture is what is left of it. */
  readonly posture: number;
  readonly heat: number;
  readonly charge: number;
  readonly keys: number;
  readonly echoSlots: number;
  readonly echoes: readonly EchoReading[];
  /** The echoes that are acting. Each keeps a slot in use. */
  readonly called: readonly CalledReading[];
  readonly canCall: boolean;
  readonly stack: readonly string[];
  readonly gear: string;
  readonly gearTags: readonly GearTag[];
}

export interface BossReading {
  readonly name: string;
  /** Health and posture are percentages. */
  readonly health: number;
  readonly posture: number;
  /** The health at which each phase but the last ends. */
  readonly phaseEnds: readonly number[];
  /** Whether the boss, a hero or an echo is up behind the bar. */
  readonly hidesFight: boolean;
}

/** What a tap of Up would do, shown over the thing that it would do it to. */
export interface OfferReading extends Point {
  /** Which side of that point the offer lies on. */
  readonly side: 'above' | 'below';
  readonly trophy?: Collection;
  /** In a map for two, the player whom an exit or a checkpoint is waiting for. It then offers nothing. */
  readonly awaited?: number;
  /** None for a keeper. */
  readonly door?: { readonly id: string; readonly isOpen: boolean };
}

/** All that the HUD shows, as plain data. */
export interface HudReading {
  readonly players: readonly PlayerReading[];
  readonly hidesAction: readonly CornersReading[];
  readonly showsVitals: boolean;
  readonly showsStacks: boolean;
  readonly showsStates: boolean;
  /** How much of the hold for Retry is done, in `gaugeSteps`. */
  readonly retry?: number;
  readonly cogs: readonly boolean[];
  readonly time?: string;
  readonly splits?: LiveSplitsReading;
  readonly par?: ParReading;
  /** Whether a tap of Retry starts the level afresh. */
  readonly retriesAtOnce: boolean;
  readonly boss?: BossReading;
  readonly card?: { readonly name: string; readonly place?: string; readonly offersHint: boolean };
  readonly caption?: Page;
  readonly speech?: SpokenLine;
  readonly sounds: readonly SoundCaption[];
  /** Where the caption and speech go. */
  readonly edge: 'top' | 'bottom' | 'foot';
  /** In larger text the two together would reach the hero, so speech goes to the foot if there is room. */
  readonly isSpeechApart: boolean;
  readonly offer?: OfferReading;
}

const inSteps = (amount: number, most: number, steps = gaugeSteps): number =>
  Math.ceil(Math.max(0, Math.min(1, amount / most)) * steps);

function readEcho({ hero: { vx, vy, facing }, moves, gear, bank }: Echo): EchoReading {
  const sideways = (vx || facing) > 0 ? 'right' : 'left';
  const upright = vy > 0 ? 'down' : 'up';
  return {
    move: movesChart.view(moves).top.name,
    heading: Math.abs(vy) > Math.abs(vx) ? upright : sideways,
    charged: gearChart.view(gear).hasTag('fullCharge'),
    scoped: bank !== null,
  };
}

function readPlayer({ health, posture, heat, echoes, called, moves, gear, world }: Hero): PlayerReading {
  return {
    health,
    posture: gaugeSteps - inSteps(posture, tuning.maxPosture),
    heat: inSteps(heat, tuning.maxHeat),
    charge: inSteps(chargeOf(gear) ?? 0, 1),
    gearTags: gear.top.tags,
    keys: world.inventory.keys,
    echoSlots: world.inventory.echoSlots,
    echoes: echoes.map(readEcho),
    called: called.map(({ id, moves, timeLeft }) => ({
      id,
      move: moves.top.name,
      timeLeft: inSteps(timeLeft, 1),
    })),
    canCall: world.inventory.moves.includes('call'),
    stack: moves.paths(),
    gear: gear.leafAt(0).path,
  };
}

function readBoss(boss: Boss, view: HudSources['view']): BossReading {
  const { heroes } = boss.world;
  const echoes = heroes.flatMap((hero) => hero.echoes.map((echo) => ({ ...echo.hero, height: hero.height })));
  const heads = [boss, ...heroes, ...echoes].map(({ x, y, height }) => view.toPicture(x, y - height));
  return {
    name: boss.kind,
    health: inSteps(boss.health, boss.species.health, 100),
    phaseEnds: boss.species.phases.slice(0, -1).map((health) => inSteps(health, boss.species.health, 100)),
    posture: 100 - inSteps(boss.posture, tuning.maxPosture, 50) * 2,
    hidesFight: heads.some(({ x, y }) => y < barReach.y && Math.abs(x - pictureWidth / 2) < barReach.x),
  };
}

/** A test run saves nothing, so only its world knows which cogs are found. */
function cogsHeld({ level, savePoint }: Run['world']): boolean[] {
  return level.objects.filter(cog.owns).map(({ id }) => savePoint.cogs.includes(id));
}

/** Its plaque goes under the floor, so as not to cover it. */
function readTrophy(trophy: Trophy | undefined, view: HudSources['view']): OfferReading | undefined {
  if (!trophy) return undefined;
  const { x, y } = view.toPicture(trophy.x, trophy.y + 6);
  return {
    x: Math.round(clamp(x, trophyReach, pictureWidth - trophyReach)),
    y: Math.round(y),
    side: 'below',
    trophy: trophy.spec.shows,
  };
}

function readOffer(world: Run['world'], { play, view }: HudSources): OfferReading | undefined {
  const standing = world.heroes.filter(({ onFloor }) => onFloor);
  const entrance = entranceAt(world, standing);
  const wait = world.party.wait;
  const subject = entrance ?? wait?.landmark ?? play.dialogue?.keeperBeside(standing);
  if (!subject) return readTrophy(trophyAt(world, standing), view);
  const head = view.toPicture(subject.x, subject.top - offerGap);
  const side = head.y < offerReach.y ? 'below' : 'above';
  return {
    x: Math.round(clamp(head.x, offerReach.x, pictureWidth - offerReach.x)),
    y: Math.round(side === 'above' ? head.y : view.toPicture(subject.x, subject.y + 6).y),
    side,
    awaited: wait?.awaited.player,
    door: entrance && { id: entrance.spec.level, isOpen: entrance.standing().isOpen },
  };
}

export interface HudSources {
  readonly play: {
    readonly run: Run | undefined;
    readonly isRetry: boolean;
    readonly teacher: { readonly lesson: Page | undefined };
    readonly dialogue: Dialogue | undefined;
    readonly soundCaptions: Pick<SoundCaptions, 'shown'>;
    readonly leg: TimedRun | undefined;
  };
  readonly profile: Pick<Profile, 'settings' | 'progress'>;
  readonly screens: Screens;
  readonly view: Pick<View, 'toPicture'>;
  readonly input: Pick<Input, 'retryShare'>;
}

export function readHud(sources: HudSources): HudReading | undefined {
  const { play, profile, screens, view, input } = sources;
  const { run, teacher } = play;
  if (!run || screens.holdsTag('hidesHud')) return undefined;
  const { world, level } = run;
  const { timer, stateStack } = profile.settings.hud;
  const boss = activeBoss(world);
  const playing = screens.hasTag('running');
  const inHub = screens.holdsTag('hub');
  const speech = screens.hasTag('moving') ? play.dialogue?.spoken : undefined;
  const offer = playing ? readOffer(world, sources) : undefined;
  // A door's plaque can reach as high as the caption.
  const lesson = playing && !offer?.door ? teacher.lesson : undefined;
  const places = world.heroes.map(({ x, middleY }) => view.toPicture(x, middleY));
  // The way leads down, so a caption keeps clear of what lies below unless it would hide a hero.
  const edge = places.some(({ y }) => y < captionReach) ? 'bottom' : 'top';
  return {
    players: world.heroes.map(readPlayer),
    hidesAction: readCorners(world, view),
    showsVitals: !inHub,
    showsStacks: !screens.holdsTag('paused'),
    showsStates: stateStack,
    retry: input.retryShare === undefined ? undefined : inSteps(input.retryShare, 1),
    cogs: screens.holdsTag('editing') ? cogsHeld(world) : cogChecklist(profile.progress, level),
    time: timer && !inHub ? formatTime(run.ticks, 1) : undefined,
    splits: play.leg && readLiveSplits(play.leg, places),
    par: readPar(run),
    retriesAtOnce: run.retriesAtOnce,
    boss: boss && readBoss(boss, view),
    card:
      playing && !inHub && !play.isRetry && world.tick < cardTicks
        ? {
            name: nameOfLevel(level),
            place: placeOf(level.id),
            offersHint: run.retriesAtOnce && level.objects.some(puzzleForm.owns),
          }
        : undefined,
    caption: lesson,
    speech,
    sounds:
      profile.settings.comfort.soundCaptions && screens.hasTag('moving')
        ? play.soundCaptions.shown(world)
        : [],
    // A fight fills its arena, but there is room under the floor unless player two's stacks are there.
    edge: boss && world.heroes.length === 1 ? 'foot' : edge,
    isSpeechApart:
      profile.settings.comfort.textSize !== 'normal' &&
      !boss &&
      edge === 'top' &&
      places.length === 1 &&
      places.every(({ y }) => y < footReach) &&
      speech !== undefined &&
      lesson !== undefined,
    offer,
  };
}
