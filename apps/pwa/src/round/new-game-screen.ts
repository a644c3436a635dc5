import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { tableFor } from '@fox-geese/engine/tables';
import { Game, parseVariant, sideName, sideNoun, sides, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { tableDownloads } from '../engine/table-download.ts';
import { liveProblemNotice } from '../live/live-server-setting.ts';
import { invite } from '../live/rooms.ts';
import { liveServer } from '../live/server.ts';
import { here, servedByBridge } from '../platform/home.ts';
import { changeSettings, chosenVariant, type Settings, settings } from '../storage/settings.ts';
import { action, t as app, choices, icon, labelled } from '../ui/controls.ts';
import { downloadStatus } from '../ui/download-status.ts';
import { Screen } from '../ui/element.ts';
import { printLink, summaryOf, thumbnail } from '../ui/game-card.ts';
import { optionChoices } from '../ui/game-choices.ts';
import { addressOf, isHouse, sidePicture, titleOf } from '../ui/game-names.ts';
import { chosenGame, chosenOpponent } from './choices.ts';
import {
  clockFields,
  lengthField,
  levelField,
  nameFields,
  ownNameField,
  settingField,
} from './setup-fields.ts';
import { openGame } from './start.ts';
import './new-game.css';

const t = catalogue('newGame', {
  opponent: 'Opponent',
  computer: 'Computer',
  friend: 'A friend',
  friendHelp: 'Take turns on this device.',
  link: 'By link',
  linkHelp: 'Make a move, then send the link for your friend to answer.',
  live: 'Live',
  liveHelp: 'Invite someone far away, and see each other’s moves as they are made.',
  liveAtHomeHelp: 'Invite someone on your home network, and see each other’s moves as they are made.',
  invite: 'Invite',
  pace: 'Pace',
  inOneSitting: 'In one sitting',
  overDays: 'Over days',
  overDaysHelp: 'Each player has three days, and gains a day for each move.',
  wooden: 'Wooden board',
  woodenHelp: 'Lay this device beside a real board and tap each move. It referees and keeps the record.',
  across: 'Across the board',
  acrossFriend: 'Another person',
  acrossComputer: 'The computer',
  acrossComputerHelp: 'It shows and speaks each of its moves, and you make them on the board.',
  youPlay: 'You play',
  either: 'Either',
  goesFirst: '{side, capital, the} {side, agree, plural {go} other {goes}} first.',
  warning: 'Before a losing move',
  warningOff: 'Say nothing',
  warningOn: 'Warn me',
  allGames: 'All games',
});

/** Live is offered only where there is a server. */
function chosenWay(): Settings['opponent'] {
  const { opponent } = settings();
  return opponent === 'live' && !liveServer() ? 'computer' : opponent;
}

const icons = {
  computer: 'computer',
  friend: 'person',
  link: 'link',
  live: 'share',
  wooden: 'board',
} as const;

/** A choice with its picture over its name. */
const tall = (picture: unknown, name: string): TemplateResult =>
  html`<span class="tall"><span>${picture}</span>${name}</span>`;

function opponentField(): TemplateResult {
  const chosen = chosenWay();
  const way = chosen === 'live' && servedByBridge && liveServer() === here() ? 'liveAtHome' : chosen;
  const ways = (Object.keys(icons) as Settings['opponent'][]).filter((id) => id !== 'live' || liveServer());
  const all = ways.map((id) => ({ id, label: tall(icon(icons[id]), t(id)) }));
  const help = way === 'computer' ? undefined : t(`${way}Help`);
  return choices(t('opponent'), all, chosen, (opponent) => changeSettings({ opponent }), help);
}

function acrossField(): TemplateResult {
  const all = labelled(['friend', 'computer'], (id) =>
    t(id === 'friend' ? 'acrossFriend' : 'acrossComputer'),
  );
  const help = settings().woodenOpponent === 'computer' ? t('acrossComputerHelp') : undefined;
  return settingField('woodenOpponent', t('across'), all, help);
}

function paceFields(): TemplateResult {
  const { unhurried } = settings();
  const paces = labelled([false, true], (isSlow) => t(isSlow ? 'overDays' : 'inOneSitting'));
  return html`${settingField('unhurried', t('pace'), paces, unhurried ? t('overDaysHelp') : undefined)}
    ${unhurried ? nothing : clockFields()}`;
}

function sideField(variant: Variant): TemplateResult {
  const pictures = sides.map((side) => sidePicture(variant.id, side));
  const both = sides.map((id, index) => ({ id, label: tall(pictures[index], sideName(variant, id)) }));
  const help = t('goesFirst', { side: sideNoun(variant, new Game(variant.id).turn) });
  const either = { id: 'random' as const, label: tall(pictures, t('either')) };
  return settingField('side', t('youPlay'), [...both, either], help);
}

function computerFields(variant: Variant): TemplateResult {
  const download = tableDownloads.find(({ table }) => table === tableFor(variant));
  const needsTable = download && settings().level === TOP_LEVEL;
  return html`${levelField()}
    ${needsTable ? html`<div class="notice small">${downloadStatus(download)}</div>` : nothing}`;
}

/** The choices for a new game. Each is remembered as it is made, so next time Play is the only tap. */
export class NewGameScreen extends Screen {
  @state() private variant!: Variant;

  protected override enter(): void {
    this.variant = chosenVariant(this.params.join('/') || settings().game);
  }

  #choose(variant: Variant): void {
    this.variant = variant;
    changeSettings({ variants: { ...settings().variants, [variant.game.id]: variant.id } });
  }

  #start(event: Event): void {
    const { variant } = this;
    event.preventDefault();
    if (!this.isShowing) return;
    this.#choose(variant);
    changeSettings({ game: variant.game.id });
    const server = chosenWay() === 'live' && liveServer();
    if (server) invite(variant, server);
    else openGame(chosenGame(variant), { replace: true });
  }

  protected override render(): TemplateResult {
    const { variant } = this;
    const address = encodeURIComponent(addressOf(variant));
    const opponent = chosenWay();
    const across = chosenOpponent(opponent);
    const warnings = labelled([false, true], (isOn) => t(isOn ? 'warningOn' : 'warningOff'));
    return html`<form class="page" @change=${() => this.requestUpdate()} @submit=${this.#start}>
      <header class="pictured">
        ${thumbnail(variant.id)}
        <div><h1>${titleOf(variant)}</h1><p class="muted">${summaryOf(variant)}</p></div>
        <div class="actions small">
          ${action('book', app('rules'), `#/rules/${address}`)}
          ${isHouse(variant) ? action('edit', app('change'), `#/house/${address}`) : nothing}
          ${printLink(variant)} ${action('games', t('allGames'), '#/games')}
        </div>
      </header>
      <div class="stack column">
        ${opponentField()}
        ${liveServer() ? nothing : liveProblemNotice()}
        ${opponent === 'wooden' ? acrossField() : nothing}
        ${across === 'friend' ? nothing : sideField(variant)}
        ${across === 'computer' ? computerFields(variant) : nothing}
        ${optionChoices(variant, (chosen) => this.#choose(parseVariant(chosen)))}
        ${lengthField(variant)}
        ${opponent === 'live' ? paceFields() : opponent === 'link' ? nothing : clockFields()}
        ${opponent === 'computer' && settings().minutes === 0 ? settingField('warnOfLosses', t('warning'), warnings) : nothing}
        ${across === 'friend' ? nameFields(variant) : ownNameField()}
        <footer class="stack"><button class="button primary">${icon('play')}${opponent === 'live' ? t('invite') : app('play')}</button></footer>
      </div>
    </form>`;
  }
}
