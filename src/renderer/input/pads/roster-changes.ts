import { type Controls, profileFor } from '#controls/controls';
import { type PadMessage, padAt, type Roster } from '#controls/roster';
import type { InputEvent } from '../input-event';

/** What the screens should hear about the host's answer to a message. */
export function rosterChanges(
  before: Roster,
  message: PadMessage,
  after: Roster,
  controls: Controls,
): InputEvent[] {
  const events: InputEvent[] = [];
  if (before.second === null && after.second !== null) events.push({ type: 'joined' });
  if (before.second !== null && after.second === null) events.push({ type: 'left' });
  if (message.type === 'disconnected') {
    const claim = after.lost.find(
      ({ player, pad }) =>
        pad.index === message.index && (player === 1 ? before.second === pad.index : message.inHand),
    );
    if (claim) events.push({ type: 'pad-lost', player: claim.player });
  }
  if (message.type === 'connected') {
    const claim = before.lost.find(({ player }) => !after.lost.some((other) => other.player === player));
    if (claim) events.push({ type: 'pad-back', player: claim.player });
    const pad = padAt(after, message.index);
    if (pad && !pad.standard && !profileFor(controls, pad.model).layout) {
      events.push({ type: 'pad-needs-setup', pad });
    }
  }
  return events;
}
