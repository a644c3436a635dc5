import { catalogue } from '@fox-geese/text';

export const t = catalogue('phone', {
  title: 'Use on a phone',
  asking: 'Asking the computer…',
  silent: 'Fox & Geese is not answering. Start it on the computer again.',
  off: 'Phones and tablets on your Wi-Fi can use the app, referee a real board with their camera, and play each other. Until you switch this on, only this computer can connect.',
  switchOn: 'Switch on',
  switchOff: 'Switch off',
  isOn: 'Devices on this network can open the app until you switch this off or stop Fox & Geese. Only those that scan this code can command the table.',
  portTaken:
    'Another program has port {port}, which is part of the phone’s address. Stop it, and the code will appear by itself. With another port, an installed app must be given the new address.',
  newPort: 'Use another port',
  failed: 'This could not be switched on. {reason}',

  scan: 'Scan this with the phone’s camera',
  code: 'The phone’s address as a QR code',
  propUp: 'Prop the phone up like this',
  purpose: 'The code leads to',
  toCamera: 'The camera referee',
  toInstall: 'Installing the app',
  openHere: 'Open it on this device',
  waiting: 'The phone must be on the same Wi-Fi as this computer.',
  reached: 'A device has connected.',
  network: 'This computer’s network',
  moved:
    'This computer’s address has changed from {before}. A phone that installed the app keeps its games in that app. Open it, and under More and “The computer” enter the new address: {now}',

  warningTitle: 'Go past the warning, once',
  warningWhy:
    'A camera works only over an encrypted connection, so this computer made its own certificate. The phone has not met it before, and warns you. If the address is {host}, it is safe to go on, and to confirm if it asks again.',
  android: 'Android',
  ios: 'iPhone or iPad',
  androidWarning: 'Your connection is not private',
  androidFirst: 'Advanced',
  androidSecond: 'Proceed to {host}',
  iosWarning: 'This Connection Is Not Private',
  iosFirst: 'Show Details',
  iosSecond: 'visit this website',
  warningSteps: '{system}: the page says “{warning}”. Tap “{first}”, and then “{second}”.',

  troubleTitle: 'The page does not load on the phone',
  troubleNetworks: 'This computer is on several networks. Try another one above.',

  installTitle: 'Install the app on this device',
  installWhy:
    'To work with the computer switched off, the app needs this device to trust the computer’s certificate. It can vouch only for addresses on home networks, never for a site on the internet.',
  installOnPhone:
    'On the phone, choose “{install}” under More. It shows each step, and asks you to compare this fingerprint.',
  system: 'This device',
  download: 'Download the certificate',
  iosAllow: 'Tap Allow. Then open Settings, and tap “Profile Downloaded”.',
  iosCompare:
    'Under “More Details”, check that the SHA-256 fingerprint is the one on the computer’s screen. Then tap Install.',
  iosTrust: 'In Settings, go to General, About, Certificate Trust Settings, and switch on “{authority}”.',
  iosRemove:
    'In Settings, go to General, then VPN & Device Management. Tap “{authority}”, and then Remove Profile.',
  androidInstall:
    'Open Settings, and search for “CA certificate”. Tap “Install anyway”, and choose fox-geese.crt.',
  androidCompare:
    'Search Settings for “Trusted credentials”. Under User, tap “{authority}”, and check that the SHA-256 fingerprint is the one on the computer’s screen.',
  androidRemove:
    'Search Settings for “Trusted credentials”. Under User, tap “{authority}”, and then Uninstall.',
  comeBack: 'Come back here.',
  check: 'Check that it worked',
  checking: 'Making the offline copy…',
  notYet:
    'This device does not trust the certificate yet. Go through the steps again. If you have, close the browser altogether and open this page again.',
  worked: 'This device has its offline copy, so the app works with the computer switched off.',
  trustAgain: 'Trust the certificate again, if the computer has a new one',
  fingerprint: 'SHA-256 fingerprint',
  differs: 'If the two differ, remove the certificate.',
  removeTitle: 'Remove the certificate again',
  iosNote: 'Do this in Safari. An iPhone may also need it to play live games or follow a sensor board.',
  androidNote: 'Android allows this only on a device with a screen lock.',

  computerTitle: 'The computer',
  connected: 'Connected to the computer at {host}.',
  notAdmitted:
    'To follow the computer’s sensor board too, scan its code, or copy the link in that code and paste it here.',
  away: 'The computer is not answering at {host}. Your games stay on this device. To reach the computer, start Fox & Geese there and choose “Use on a phone”. If it shows another address, enter that.',
  address: 'The computer’s address',
  point: 'Use this address',
  notThere:
    'This app’s computer did not answer there. Check the address, and that both are on the same Wi-Fi.',

  insecure: 'The camera and installing the app need an encrypted address, and this one is plain http.',
  openSecure: 'Open the encrypted address',
  howAtHome:
    'On a computer at home, start Fox & Geese with {command}, and scan the code that it shows. Or ask whoever runs this site for its https address.',
  askComputer:
    'On the computer that runs Fox & Geese, press P in its terminal, and scan the code that appears.',
  hosted: 'Open this address on the phone.',
});
