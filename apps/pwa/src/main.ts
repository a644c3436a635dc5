import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/layout.css';
import './ui/styles/board-layout.css';
import './ui/styles/overlays.css';
import './shell/app-shell.ts';
import { home } from './platform/home.ts';
import { servedByBridge } from './platform/host.ts';
import { installation, installsApart, isInstalled } from './platform/installation.ts';
import { followLanguage, languageReady } from './platform/language.ts';
import { acceptDroppedFiles, ignoreDoubleTaps, surviveTranslation } from './shell/browser-habits.ts';
import { hasGames, onLibraryChange } from './storage/games.ts';
import { showNoticesWith } from './storage/notices.ts';
import { followTheme } from './ui/theme.ts';
import { toast } from './ui/toast.ts';
import { offerUpdate } from './ui/updating.ts';

home.start();
showNoticesWith(toast);
ignoreDoubleTaps();
surviveTranslation();
followTheme();
acceptDroppedFiles();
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
