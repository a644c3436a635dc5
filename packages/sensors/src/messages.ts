import { catalogue, type Sentence, type SentenceValues } from '@fox-geese/text';

const english = {
  unopened:
    'This could be a sensor board: {ports}. It is left alone until you search, since opening a port restarts some other devices, such as a 3D printer.',
  busy: 'Another program holds {path}. Close any chess program, serial monitor or second bridge. On Linux, ModemManager may keep a new port for ten seconds.',
  held: 'Another program holds {path}. It is {program}, process {pid}, and the port is left alone until that lets go.',
  locked:
    'Another program holds {path}. It has made the lock file {file}. If that program has ended, delete the file.',
  forbidden:
    "You have no permission to open {path}. Allow your account to use it, or reinstall the adapter's driver.",
  'forbidden-group':
    'You have no permission to open {path}. It belongs to the group {group}. Run "sudo usermod -aG {group} $USER", then log out and in again.',
  'forbidden-root':
    'You have no permission to open {path}. Only root may use it. Add a udev rule that gives it to the group dialout, and join that group.',
  'forbidden-hid':
    'You have no permission to open {path}. Run "sudo cp {rules} /etc/udev/rules.d/ && sudo udevadm control --reload", then replug the board.',
  'refused-serial':
    'Cannot open {path}: it is busy or forbidden. Close any other program that uses the board. On Linux, join the dialout group (uucp on Arch) and log in again.',
  'refused-hid':
    'Cannot open {path}: it is busy or forbidden. Close any other program that uses the board. On Linux, install the udev rules that come with Fox & Geese, and replug the board.',
  missing: 'There is no port {path}. Plug the board in, or run "fox-geese ports" to see the ports there are.',
  failed: "Cannot open {path}: {detail}. Check that it is the board's port, or replug the board.",
  'wrong-kind': 'A board of the kind {board} cannot be reached on {path}. Leave out --board or --port.',
  unlisted: 'Cannot list the serial ports: {detail}. Name the port with "fox-geese --port PATH".',
  forgotten:
    'A browser forgets a Bluetooth board when its page is closed. The game is kept: connect by Bluetooth again.',
  vanished:
    '{path} disappeared before a board answered. Check the cable. On Linux, the braille service brltty may be claiming the adapter.',
  unanswered: 'No sensor board answered on {path}. Check its power and its cable.',
  'unanswered-bluetooth':
    '{path} connected, but sent no position. Switch it off and on, and check that its model is supported.',
  stranger: 'No sensor board answered on {path}. If it is one, replug it or choose its port by name.',
  unplugged: 'The board was unplugged. The game is kept: plug it back in to go on.',
  'unplugged-in-browser':
    'The board was unplugged. The game is kept: plug it back in to go on. If it is not found, connect it by USB again.',
  silent: 'The board stopped answering. The game is kept: check its power and its cable.',
  dropped:
    'The Bluetooth link was lost. The game is kept: wake the board, charge it or bring it closer, and it reconnects by itself.',
  'dropped-in-browser':
    'The Bluetooth link was lost. The game is kept: wake the board, charge it or bring it closer. If it does not reconnect by itself, connect it by Bluetooth again.',
  'out-of-reach':
    'Cannot reach {path} by Bluetooth. Switch the board on, unplug its USB cable from any computer, and close any other app that is connected to it.',
  'none-in-range':
    'No board was found by Bluetooth yet. Switch it on, unplug its USB cable from any computer, and close any other app that is connected to it.',
  'bluetooth-off': 'Bluetooth is switched off on this computer, or it has no adapter. Switch it on.',
  'bluetooth-forbidden':
    'You have no permission to use Bluetooth. Allow it for your terminal in the privacy settings of the system.',
  'bluetooth-forbidden-linux':
    'You have no permission to use Bluetooth. Run "sudo usermod -aG bluetooth $USER", then log out and in again.',
  'bluetooth-stopped':
    'The Bluetooth service is not running on this computer. Install the package bluez, and run "sudo systemctl enable --now bluetooth". It starts only where there is an adapter.',
  'no-library':
    '{library} cannot be used on this computer: {detail}. Install Fox & Geese again with its optional dependencies, or connect the board from Chrome or Edge.',
  'cut-short':
    'The positions from {path} arrive cut short, because this Bluetooth adapter keeps its packets too small. Connect by USB, or use another phone or computer.',
  'needs-key':
    'A DGT Pegasus works only with a developer key, which DGT issues. Enter yours in the board settings, or give it to the bridge with --pegasus-key.',
  'battery-low': "The board's battery is nearly flat. Charge it.",
  leds: 'The board stopped answering at its first LED command, so no more are sent. Turn the Revelation II setting off unless it is one, and replug the board if it stays silent.',
};

const { sentence } = catalogue('sensors', english);

export type ProblemKey = keyof typeof english;

/** What keeps a board from working, with its remedy. */
export type Problem = Sentence & { code: `sensors.${ProblemKey}` };

export const problem = (key: ProblemKey, values?: SentenceValues): Problem =>
  sentence(key, values) as Problem;
