import { readRecords } from '@fox-geese/rules/records';
import { expect, test } from 'vitest';
import { annotations, game, notes } from '../../fixtures/notes-v1.json';
import { makeNotes, parseNotes } from './notes.ts';

test('version 1 notes open whole, and are written in characters that a chat leaves alone', () => {
  expect(parseNotes(notes, game)).toEqual(annotations);
  expect(makeNotes(annotations)).toMatch(/^[\w-]+$/);
  expect(parseNotes(makeNotes(annotations), game)).toEqual(annotations);
});

test('notes that are cut short, newer or from another game are refused', () => {
  for (let length = 0; length < notes.length; length++)
    expect(parseNotes(notes.slice(0, length), game)).toBeUndefined();
  expect(parseNotes(`2${notes.slice(1)}`, game)).toBeUndefined();
  expect(parseNotes(notes, { variant: 'classic', moves: ['d8-c7', 'a1-b2'] })).toBeUndefined();
});

test('a link keeps a comment on its side of a variation', () => {
  const [record] = readRecords('1. d8-c7 {One} (1. d8-e7 {Two}) {Three} a1-b2').records;
  expect(record.annotations[0].variations[0].commentsBefore).toBe(1);
  expect(parseNotes(makeNotes(record.annotations), record)).toEqual(record.annotations);
});
