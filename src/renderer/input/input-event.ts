import type { Device, PadInfo, Player } from '#controls/seating';

export type MenuAction = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'previousTab' | 'nextTab';

/** Whether presses are meant for the heroes, for a menu, or for the camera. */
export type InputMode = 'play' | 'menu' | 'survey';

/** What devices tell the screens. What they tell the rules is a `Command`. */
export type InputEvent =
  | { readonly type: 'menu'; readonly action: MenuAction; readonly device: Device }
  | { readonly type: 'pause' | 'inspector' | 'survey' | 'retry' | 'focus-lost' | 'joined' | 'left' }
  // In the middle of play, with no screen to show the players their new keys.
  | { readonly type: 'keyboard-shared' }
  | { readonly type: 'pad-lost' | 'pad-back'; readonly player: Player }
  | { readonly type: 'pad-needs-setup'; readonly pad: PadInfo };
