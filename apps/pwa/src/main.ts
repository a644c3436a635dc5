import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/layout.css';
import './ui/styles/board-layout.css';
import './ui/styles/overlays.css';
import './shell/app-shell.ts';
import './shell/browser-habits.ts';
import { home, servedByBridge } from './platform/home.ts';
import { installation, installsApart, isInstalled } from './platform/installation.ts';
import { followLanguage, languageReady } from './platform/language.ts';
import { hasGames, onLibraryChange } from './storage/games.ts';
import { showNoticesWith } from './storage/notices.ts';
import { toast } from './ui/dialog.ts';
import { followTheme } from './ui/theme.ts';
import { offerUpdate } from './ui/updating.ts';

home.start();
showNoticesWith(toast);
followTheme();
installation.start(offerUpdate);
addEventListener('languagechange', followLanguage);
if (isInstalled() && installsApart())
  Promise.all([import('./library/carry.ts'), languageReady]).then(([carry]) => carry.offerCarryingIfEmpty());
// A first visit has no games to follow.
const followGames = (): unknown =>
  languageReady.then(() => import('./round/waiting-games.ts')).catch(() => {});
hasGames().then((has) => has && followGames());
onLibraryChange(followGames);
if (servedByBridge) languageReady.then(async () => (await import('./shell/table-offer.ts')).offerTable());
