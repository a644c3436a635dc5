import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/layout.css';
import '../ui/styles/overlays.css';
import { languageReady } from '../platform/language.ts';
import { settings } from '../storage/settings.ts';
import './examples-page.ts';
import { t } from './messages.ts';

languageReady.then(() => {
  document.title = t('pageTitle');
});
document.documentElement.dataset.theme = settings().theme;
