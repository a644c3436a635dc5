import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { tableFor } from '@fox-geese/engine/tables';
import { Game, parseVariant, type Side, sideName, sideNoun, sides, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { tableDownloads } from '../engine/table-download.ts';
import { invite } from '../live/invite.ts';
import { liveProblemNotice } from '../live/live-server-setting.ts';
import { liveServer } from '../live/server.ts';
import { here, servedByBridge } from '../platform/host.ts';
import { changeSettings, chosenVariant, type Settings, settings } from '../storage/settings.ts';
import { type Choice, choices } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { printLink, summaryOf, thumbnail } from '../ui/game-card.ts';
import { optionChoices, warningChoice } from '../ui/game-choices.ts';
import { addressOf, isHouse, titleOf } from '../ui/game-names.ts';
import { type IconName, icon } from '../ui/icons.ts';
import { sidePicture } from '../ui/pictures.ts';
import { t as common } from './messages.ts';
import { clockFields, lengthField, levelField, nameFields, ownNameField } from './parts/setup-fields.ts';
import { chosenGame, chosenOpponent, openGame } from './start.ts';
import '../ui/download-status.ts';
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
  changeRules: 'Change',
  wooden: 'Wooden board',
  woodenHelp: 'Lay this device beside a real board and tap each move. It referees and keeps the record.',
  across: 'Across the board',
  acrossFriend: 'Another person',
  acrossComputer: 'The computer',
  acrossComputerHelp: 'It shows and speaks each of its moves, and you make them on the board.',
  youPlay: 'You play',
  either: 'Either',
  goesFirst: '{side, capital, the} {side, agree, plural {go} other {goes}} first.',
  allGames: 'All games',
  play: 'Play',
});

/** Live is offered only where there is a server. */
function chosenWay(): Settings['opponent'] {
  const { opponent } = settings();
  return opponent === 'live' && !liveServer() ? 'computer' : opponent;
}

const opponents: { id: Settings['opponent']; picture: IconName }[] = [
  { id: 'computer', picture: 'computer' },
  { id: 'friend', picture: 'person' },
  { id: 'link', picture: 'link' },
  { id: 'live', picture: 'share' },
  { id: 'wooden', picture: 'board' },
];

function opponentField(): TemplateResult {
  const opponent = chosenWay();
  const way = opponent === 'live' && servedByBridge && liveServer() === here() ? 'liveAtHome' : opponent;
  return choices(
    t('opponent'),
    opponents
      .filter(({ id }) => id !== 'live' || liveServer())
      .map(({ id, picture }) => ({
        id,
        label: html`<span class="tall">${icon(picture)}${t(id)}</span>`,
      })),
    opponent,
    (opponent) => changeSettings({ opponent }),
    way === 'computer' ? undefined : t(`${way}Help`),
  );
}

function acrossField(): TemplateResult {
  const { woodenOpponent } = settings();
  return choices<Settings['woodenOpponent']>(
    t('across'),
    [
      { id: 'friend', label: t('acrossFriend') },
      { id: 'computer', label: t('acrossComputer') },
    ],
    woodenOpponent,
    (woodenOpponent) => changeSettings({ woodenOpponent }),
    woodenOpponent === 'computer' ? t('acrossComputerHelp') : undefined,
  );
}

function paceFields(): TemplateResult {
  const { unhurried } = settings();
  const paces = [
    { id: false, label: t('inOneSitting') },
    { id: true, label: t('overDays') },
  ];
  const help = unhurried ? t('overDaysHelp') : undefined;
  return html`${choices(t('pace'), paces, unhurried, (unhurried) => changeSettings({ unhurried }), help)}
    ${unhurried ? nothing : clockFields()}`;
}

function sideField(variant: Variant): TemplateResult {
  const sideChoice = (id: Side): Choice<Settings['side']> => ({
    id,
    label: html`<span class="tall">${sidePicture(variant.id, id)}${sideName(variant, id)}</span>`,
  });
  const either = html`<span class="tall"><span class="pair">${sides.map((id) => sidePicture(variant.id, id))}</span>${t('either')}</span>`;
  return choices<Settings['side']>(
    t('youPlay'),
    [...sides.map(sideChoice), { id: 'random', label: either }],
    settings().side,
    (side) => changeSettings({ side }),
    t('goesFirst', { side: sideNoun(variant, new Game(variant.id).turn) }),
  );
}

function computerFields(variant: Variant): TemplateResult {
  const download = tableDownloads.find(({ table }) => table === tableFor(variant));
  const needsTable = download && settings().level === TOP_LEVEL;
  return html`${levelField()}
    ${needsTable ? html`<download-status class="notice small" .download=${download}></download-status>` : nothing}`;
}

/** The choices for a new game. Each is remembered as it is made, so next time Play is the only tap. */
@customElement('new-game-screen')
export class NewGameScreen extends Screen {
  @state() private variant!: Variant;

  override connectedCallback(): void {
    super.connectedCallback();
    this.variant = chosenVariant(this.params.join('/') || settings().game);
  }

  #choose(variant: Variant): void {
    this.variant = variant;
    changeSettings({ variants: { ...settings().variants, [variant.game.id]: variant.id } });
  }

  #start(event: Event, variant: Variant): void {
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
    const across = opponent === 'live' ? opponent : chosenOpponent();
    return html`<form
      class="page"
      @change=${() => this.requestUpdate()}
      @submit=${(event: Event) => this.#start(event, variant)}
    >
      <header>
        ${thumbnail(variant.id)}
        <div>
          <h1>${titleOf(variant)}</h1>
          <p class="muted">${summaryOf(variant)}</p>
        </div>
        <div class="row">
          <a class="button" href="#/rules/${address}">${icon('book')}${common('rules')}</a>
          ${isHouse(variant) ? html`<a class="button" href="#/house/${address}">${icon('edit')}${t('changeRules')}</a>` : nothing}
          ${printLink(variant)}
          <a class="button" href="#/games">${icon('games')}${t('allGames')}</a>
        </div>
      </header>
      <div class="stack">
        ${opponentField()}
        ${liveServer() ? nothing : liveProblemNotice()}
        ${opponent === 'wooden' ? acrossField() : nothing}
        ${across === 'friend' ? nothing : sideField(variant)}
        ${across === 'computer' ? computerFields(variant) : nothing}
        ${optionChoices(variant, (chosen) => this.#choose(parseVariant(chosen)))}
        ${lengthField(variant)}
        ${opponent === 'live' ? paceFields() : opponent === 'link' ? nothing : clockFields()}
        ${opponent === 'computer' && settings().minutes === 0 ? warningChoice() : nothing}
        ${across === 'friend' ? nameFields(variant) : ownNameField()}
        <footer><button class="button primary">${icon('play')}${t(opponent === 'live' ? 'invite' : 'play')}</button></footer>
      </div>
    </form>`;
  }
}
