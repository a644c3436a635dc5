import { catalogue } from '@fox-geese/text';

export const t = catalogue('examples', {
  pageTitle: 'A board for your own site · Fox & Geese',
  home: 'Fox & Geese',
  title: 'A board for your own site',
  intro:
    'Paste two lines into a blog, a museum’s site or an app. The board brings the rules of every game and an opponent, and is built for the keyboard and for screen readers.',
  twoLines: 'the two lines',
  ownCopy:
    'That loads the script from this site. To serve it yourself, copy {script} and the folders {tables} and {languages} from the package’s {dist}. A page needs the script only once.',
  contents: 'Examples',
  copy: 'Copy',
  copyNamed: 'Copy {language}: {subject}',

  'two-players': 'A game for two',
  'two-players.text':
    'The board knows the rules, explains a refused move and calls the result. Play by tap, drag or keyboard.',
  computer: 'Against the computer',
  'computer.text': 'Name the side that the computer plays, and a level from 0 to 6.',
  kiosk: 'A kiosk',
  'kiosk.text':
    'Visitors choose the level and their side. After 90 idle seconds it is ready for the next one.',
  diagram: 'A diagram',
  'diagram.text':
    'Any position, with arrows and marked squares. It takes no input, and a screen reader can read every square.',
  'diagram.label': 'The fox can take two hens',
  replay: 'A replay',
  'replay.text':
    'Step through a record and its comments, with the buttons or the arrow keys. Use src instead to load a file.',
  'replay.comment': 'This lets the fox through.',
  puzzle: 'A puzzle',
  'puzzle.text': 'The geese trap the fox in two moves. The board checks each move and plays the reply.',
  editor: 'A position editor',
  'editor.text':
    'Choose a piece and put it on the board. The editor says when a position is impossible, and why.',
  theme: 'Your own colours',
  'theme.text': 'Light and dark follow the color-scheme of your page. Custom properties change the rest.',
  mirror: 'A live mirror',
  'mirror.text':
    'Follow a game on a sensor board or a live server, for a club’s screen or a stream. Start the bridge or the server with --allow-origin and the address of the site that watches.',
  bridgeAddress: 'The bridge’s address',
  watchingLink: 'A game’s watching link',
  connect: 'Connect',

  builder: 'Build your own',
  yourBoard: 'your board',
  purpose: 'What it is for',
  computerPlays: 'The computer plays',
  level: 'Level',
  levelChoice: '{level}. {name}',
  atBottom: 'At the bottom',
  'field.coordinates': 'Coordinates',
  'field.controls': 'Undo, new game and flip',
  'field.position': 'Position, if not the usual start',
  'field.moves': 'Moves, with spaces between',
  'field.solution': 'Solution, with the replies',
  'field.arrows': 'Arrows',
  'field.marks': 'Marked squares',
});
