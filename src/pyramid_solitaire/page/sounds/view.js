/** The loudspeaker button, and playing each change's sound. */

import { enqueue, write } from "../host/queue.js";
import { state, watchView } from "../store.js";
import { defineActions } from "../ui/actions.js";
import { byId, setIcon, targetOf } from "../ui/dom.js";
import { soundOf } from "./choice.js";
import { pluck, rustle } from "./synth.js";

function switchSounds() {
  enqueue(({ settings }) => write("options", { switches: { sounds: !settings.sounds } }));
}

export function setUp() {
  /** @type {AudioContext | undefined} */
  let audio;
  const startAudio = () => {
    audio ??= new AudioContext();
    void audio.resume();
    return audio;
  };
  watchView((view, previous) => {
    byId("sounds").ariaChecked = `${view.settings.sounds}`;
    setIcon(byId("sounds"), view.settings.sounds ? "sounds" : "silence");
    const sound = soundOf(view, previous);
    if (!sound || !document.hasFocus()) return;
    if ("cards" in sound) rustle(startAudio(), sound.cards);
    else pluck(startAudio(), sound.notes, sound.apart);
  });
  // Safari starts sound only during a press, and a move's answer comes after that.
  addEventListener("pointerup", (event) => {
    if (state.view?.settings.sounds || targetOf(event, "#sounds")) startAudio();
  });
  defineActions({ sounds: switchSounds });
}
