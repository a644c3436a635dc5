import { circle, type Drawing, eye, GOLD, INK, line, mirrored, outlined, WHITE } from './drawing.ts';

const eyes = (x: number, y: number, radius: number): Drawing => [...eye(-x, y, radius), ...eye(x, y, radius)];

const PINK = '#ee9a96';
const RED = '#d93a32';

/** A nose with the lips under it. */
const muzzle = (y: number, colour: `#${string}` = INK): Drawing => [
  line(mirrored(`M0 ${y + 6}q1 9 9 4`), INK, 2),
  [mirrored(`M0 ${y}q8 0 6 4q-3 4-6 4`), colour],
];

export const hound: Drawing = [
  outlined(mirrored('M0-29Q23-29 23-6Q23 8 17 16Q17 31 0 31'), '#dc9f56'),
  [mirrored('M0-28L3-28Q2-4 9 4Q18 12 15 21Q12 30 0 30'), WHITE],
  outlined(mirrored('M15-26Q33-27 37-2Q40 19 29 19Q19 18 21 0Q22-16 15-26'), '#7b4526'),
  outlined('M0 18l4 3v4a4 4 0 0 1-8 0v-4z', PINK),
  ...muzzle(9),
  ...eyes(11, -6, 3.5),
];

export const hen: Drawing = [
  line('M-5 26v9h5M6 26v9h5', '#a85d14', 3),
  outlined('M3-24c-7-8 1-13 5-8 0-10 11-10 10 0 8-5 11 4 3 9z', RED),
  outlined('M-11 2C-10-16-20-27-26-20q-10 0-7 9-9 5-2 12l10 12z', '#6b3a22'),
  outlined('M23-19C20-30 3-30 1-17S-12 2-28-5C-32 16-17 28 0 28S29 16 25 1q-3-9-2-20z', '#e9a45a'),
  outlined('M23-12c9 8 2 15-2 10q-2-4 2-10z', RED),
  outlined('M22-21l12 6-12 4z', GOLD),
  outlined('M-18 5q11 3 19-1c15-2 15 16-2 16q-13 0-17-15z', '#fbe6bd'),
  ...eye(13, -18, 3),
];

export const leopard: Drawing = [
  outlined(mirrored('M13-24Q19-38 30-33Q38-26 29-13'), '#f2b846'),
  [mirrored('M19-22Q22-31 28-28Q32-24 26-17'), INK],
  outlined(mirrored('M0-27Q27-27 31-4Q36 14 16 25Q10 33 0 33'), '#f2b846'),
  [mirrored('M0 9Q17 8 16 19Q12 32 0 32'), WHITE],
  line(
    mirrored('M0-21l0 1M0-12l0 1M8-17l1-1M17-18l1 1M24-10l1 1M27 0l0 2M21 8l1 0M27 10l0 0M22 16l0 0'),
    '#5a3420',
    4,
  ),
  outlined(mirrored('M7 1Q9-9 21-7Q20 3 7 1'), '#d6ec9a'),
  line(mirrored('M14-5l0 3'), INK, 4),
  ...muzzle(10, '#a84a48'),
];

export const sheep: Drawing = [
  outlined(
    'M-10-30a12 12 0 0 1 20 0 12 12 0 0 1 17 12 12 12 0 0 1 6 18 12 12 0 0 1-6 18 12 12 0 0 1-17 12 12 12 0 0 1-20 0 12 12 0 0 1-17-12 12 12 0 0 1-6-18 12 12 0 0 1 6-18 12 12 0 0 1 17-12z',
    WHITE,
  ),
  outlined(mirrored('M14-12Q28-14 36-1Q22 5 14-4'), '#c99c7c'),
  outlined(mirrored('M0-18L16-16Q20 2 13 16Q9 25 0 25'), '#e3bf9f'),
  [circle(0, -18, 9) + circle(-12, -19, 8) + circle(12, -19, 8), WHITE],
  line('M-19-15q5 7 12 2 7 8 14 0 7 5 12-2M0 15v4M-4 12l4 3 4-3', INK, 2),
  ...eyes(8, 1, 3),
];

export const dog: Drawing = [
  outlined(
    mirrored('M0-20L9-19Q15-33 26-39Q33-25 27-9Q31 0 33 11L27 11L28 18Q18 21 13 28Q8 35 0 35'),
    '#9aa3b0',
  ),
  [mirrored('M15-17Q18-27 25-32Q28-23 23-12'), PINK],
  [mirrored('M0-19L2-19Q3 0 9 5Q18 10 26 17Q17 20 12 27Q8 34 0 34'), WHITE],
  outlined('M0 21l4 3v4a4 4 0 0 1-8 0v-4z', PINK),
  ...muzzle(12),
  ...eyes(13, -2, 4),
];

export const buffalo: Drawing = [
  outlined(mirrored('M0-27Q24-28 28-8L33 4L28 5L29 17L22 16L19 28L12 27Q7 36 0 40'), '#6b4128'),
  outlined(mirrored('M19-19Q31-19 29-35Q41-24 35-13Q31-7 21-8'), WHITE),
  [mirrored('M0-12L19-10Q21 4 13 14L0 20'), '#b57b48'],
  outlined('M-19-12c-8-8 0-19 8-16 4-8 18-8 22 0 8-3 16 8 8 16q-5 6-11 2-8 8-16 0-6 4-11-2z', '#85532f'),
  outlined(mirrored('M0 11Q14 11 14 20Q13 28 0 28'), '#dcb48c'),
  line(mirrored('M5 19l1-1'), INK, 4),
  ...eyes(12, 1, 3),
];

export const hare: Drawing = [
  outlined(mirrored('M3-10Q1-34 15-46Q28-34 16-6'), '#c9975e'),
  [mirrored('M8-13Q8-29 15-38Q20-28 13-12'), PINK],
  outlined(mirrored('M0-15Q17-15 20 2Q29 14 20 24Q12 33 0 33'), '#c9975e'),
  [mirrored('M0 10Q14 8 17 19Q13 31 0 32'), WHITE],
  line(mirrored('M13 17l18-3M13 21l16 4'), WHITE, 1.5),
  ...muzzle(11, '#c4605e'),
  ...eyes(11, 2, 3.6),
];

export const tiger: Drawing = [
  outlined(mirrored('M13-24Q19-38 30-33Q38-26 29-13'), '#f28a2e'),
  [mirrored('M19-22Q22-31 28-28Q32-24 26-17'), WHITE],
  outlined(mirrored('M0-27Q27-27 31-4L38 9L32 11L33 20Q22 22 16 27Q10 34 0 34'), '#f28a2e'),
  [mirrored('M0 8Q12 6 17 14L36 9L31 11L32 19Q21 21 15 26Q10 33 0 33'), WHITE],
  [mirrored('M0-25L13-22L0-20M0-16L9-14L0-11M27-16L17-13L29-10M31-3L21 2L33 3M30 13L20 16L29 17'), INK],
  outlined(mirrored('M7 1Q9-9 20-7Q19 3 7 1'), '#f7e58a'),
  line(mirrored('M13-5l0 3'), INK, 4),
  ...muzzle(10, '#c4605e'),
];

const pair = (x: number, y: number, radius: number): string => circle(-x, y, radius) + circle(x, y, radius);
const rosettes = circle(0, -17, 4) + pair(15, -16, 3.5) + pair(26, 3, 3.5) + pair(22, 15, 3);

export const jaguar: Drawing = [
  outlined(pair(24, -24, 9), '#e0a23c'),
  [pair(25, -25, 4.5), INK],
  outlined(mirrored('M0-27Q30-27 34-2Q37 18 18 26Q11 34 0 34'), '#e0a23c'),
  [mirrored('M0 8Q17 7 17 19Q13 33 0 33'), WHITE],
  [rosettes, '#b86f26', INK, 2.4],
  outlined(mirrored('M7 1Q9-8 20-6Q19 3 7 1'), '#d6ec9a'),
  line(mirrored('M13-4l0 2'), INK, 4),
  ...muzzle(10, '#a84a48'),
];

export const goat: Drawing = [
  outlined(mirrored('M4-20Q5-38 23-36Q14-31 13-17'), '#9c7a52'),
  outlined(mirrored('M14-14Q29-16 37-3Q23 2 14-5'), '#e9dcc6'),
  outlined('M-7 22Q-6 33 0 39 6 33 7 22z', '#e9dcc6'),
  outlined(mirrored('M0-23Q17-23 17-6Q16 8 11 19Q8 27 0 27'), WHITE),
  [mirrored('M0-22L7-21Q5-13 0-9'), '#e9dcc6'],
  line('M0 17v4M-4 14l4 3 4-3M-4 22q4 1 8 0', INK, 2),
  ...eyes(9, -3, 3),
];
