import {
  type BoardConnection,
  type BoardListener,
  type ConnectionState,
  type KnownBoard,
  type Light,
  problem,
  systemClock,
  type WatchOptions,
  watchBoard,
} from '@fox-geese/sensors';
import { boardChoice, boardSettings, chosenDevices } from './choice.ts';

/** Whether a board that was chosen before can be reached with no chooser. */
export const hasGrantedDevice = async (): Promise<boolean> => (await chosenDevices()).length > 0;

const devices: WatchOptions['devices'] = async () => {
  const found = await chosenDevices();
  return found.length === 0 && boardSettings().access === 'bluetooth' ? [problem('forgotten')] : found;
};

/** Chromium forgets an unplugged port that has no serial number, and a Bluetooth board that is long gone. */
function withChoosingAgain(state: ConnectionState): ConnectionState {
  if (state.problem?.code === 'sensors.unplugged')
    return { ...state, problem: problem('unplugged-in-browser') };
  if (state.problem?.code === 'sensors.dropped') return { ...state, problem: problem('dropped-in-browser') };
  return state;
}

/** Follows the board that the user has chosen, and begins afresh when they choose another or change its settings. */
export function connectDevices(
  listener: BoardListener,
  last?: KnownBoard,
): Pick<BoardConnection, 'setLights' | 'stop'> {
  const life = new AbortController();
  let lights: readonly Light[] = [];
  const watch = (): BoardConnection =>
    watchBoard({
      devices,
      clock: systemClock,
      leds: boardSettings().leds,
      last,
      listener: {
        reading: (reading) => listener.reading(reading),
        state(state) {
          if (state.status === 'connected') last = state.known;
          listener.state(withChoosingAgain(state));
        },
      },
    });
  let connection = watch();
  const restart = async (): Promise<void> => {
    const old = connection;
    await old.stop();
    if (life.signal.aborted || connection !== old) return;
    listener.state({ status: 'searching' });
    connection = watch();
    connection.setLights(lights);
  };
  boardChoice.addEventListener('change', restart, life);
  return {
    setLights(next) {
      lights = next;
      connection.setLights(next);
    },
    stop() {
      life.abort();
      return connection.stop();
    },
  };
}
