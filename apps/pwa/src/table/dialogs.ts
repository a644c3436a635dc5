import { isTooLarge, type TableCommand } from '@fox-geese/match/table-messages';
import type { PublicView } from '@fox-geese/match/table-public';
import {
  opponent,
  parseVariant,
  type Side,
  sideName,
  sideNoun,
  sides,
  type Variant,
  variants,
} from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import {
  clockFields,
  lengthField,
  levelField,
  nameFields,
  ownNameField,
} from '../round/parts/setup-fields.ts';
import { chosenClock, choseTwoGames } from '../round/start.ts';
import { keptRules } from '../storage/house-rules.ts';
import { settings } from '../storage/settings.ts';
import { choices } from '../ui/controls.ts';
import { openChoices, openDialog } from '../ui/dialog.ts';
import { isHouse, titleOf } from '../ui/game-names.ts';
import { optionChoices } from '../ui/option-choices.ts';
import type { Follower } from './follower.ts';
import { t } from './messages.ts';

type PlayerFields = Pick<Extract<TableCommand, { type: 'computer' }>, 'computer' | 'names'>;

/** The fields remember what is chosen in them, and this reads it back. */
function chosenPlayers(computer: Side | null): PlayerFields {
  const { level, name, names } = settings();
  return computer
    ? { computer: { side: computer, level }, names: { [opponent(computer)]: name } }
    : { computer: null, names };
}

function playerFields(
  variant: Variant,
  computer: Side | null,
  choose: (side: Side | null) => void,
): TemplateResult {
  const all = [
    { id: null, label: t('nobody') },
    ...sides.map((id) => ({ id, label: sideName(variant, id) })),
  ];
  return html`${choices<Side | null>(t('computerPlays'), all, computer, choose)}
    ${computer ? html`${levelField()}${ownNameField()}` : nameFields(variant)}`;
}

function gameField(view: PublicView, variant: Variant, choose: (variant: string) => void): TemplateResult {
  const inUse = [parseVariant(view.game.variant), variant].filter(isHouse).map(({ id }) => id);
  const house = [...keptRules().map((kept) => kept.variant), ...inUse];
  const all = [...new Set([...variants.map(({ id }) => id), ...house])].map(parseVariant);
  const chosen = isHouse(variant) ? variant.id : variant.game.id;
  return html`<label class="field">${t('game')}
    <select class="input" @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${all.map((one) => {
        const tooLarge = isTooLarge(one.board, view);
        return html`<option value=${one.id} translate=${isHouse(one) ? 'no' : nothing} ?selected=${one.id === chosen} ?disabled=${tooLarge}>${tooLarge ? t('tooLarge', { game: titleOf(one) }) : titleOf(one)}</option>`;
      })}
    </select>
  </label>
  ${optionChoices(variant, choose)}`;
}

export async function chooseNewGame(
  follower: Follower,
  view: PublicView,
  variant = parseVariant(view.game.variant),
): Promise<void> {
  const { game, outcome } = view;
  let computer = view.computer?.side ?? null;
  const fields = (): TemplateResult =>
    html`${gameField(view, variant, (id) => (variant = parseVariant(id)))}
      ${playerFields(variant, computer, (side) => (computer = side))}
      ${clockFields()} ${lengthField(variant)}
      ${!outcome && game.moves.length > 0 ? html`<p class="muted small">${t('endsUnfinished')}</p>` : nothing}`;
  if (!(await openChoices(t('newGame'), fields, t('start')))) return;
  follower.send({
    type: 'new-game',
    variant: variant.id,
    ...chosenPlayers(computer),
    clock: chosenClock(),
    twoGames: choseTwoGames(variant),
  });
}

export async function chooseComputer(follower: Follower, view: PublicView): Promise<void> {
  let computer = view.computer?.side ?? null;
  const fields = (): TemplateResult =>
    playerFields(parseVariant(view.game.variant), computer, (side) => (computer = side));
  if (await openChoices(t('computer'), fields, t('playOn')))
    follower.send({ type: 'computer', ...chosenPlayers(computer), at: { match: view.id } });
}

/** Asks which of the people at the table is speaking. */
function chooseSide(
  view: PublicView,
  title: string,
  help: string,
  label: 'resigns' | 'offers',
): Promise<Side | undefined> {
  const variant = parseVariant(view.game.variant);
  return openDialog<Side>(
    title,
    (close) => html`<p>${help}</p>
      <div class="actions">
        <button class="button" autofocus @click=${() => close()}>${t('cancel')}</button>
        ${sides
          .filter((side) => view.players[side].kind === 'here')
          .map(
            (side) =>
              html`<button class="button primary" @click=${() => close(side)}>${t(label, { side: sideNoun(variant, side) })}</button>`,
          )}
      </div>`,
  );
}

export async function chooseResignation(follower: Follower, view: PublicView): Promise<void> {
  const side = await chooseSide(view, t('resign'), t('resignHelp'), 'resigns');
  if (side) follower.send({ type: 'resign', side, at: { match: view.id } });
}

export async function chooseDrawOffer(follower: Follower, view: PublicView): Promise<void> {
  const side = await chooseSide(view, t('offerDraw'), t('offerHelp'), 'offers');
  if (side) follower.send({ type: 'offer', kind: 'draw', side, at: { match: view.id } });
}
