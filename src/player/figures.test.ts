import { finish } from '@keyscope/engine/base/sliced';
import { command, machineWith } from '@keyscope/engine/history/testing';
import { expect, test } from 'vitest';
import { figuresAt } from './figures.ts';
import { storyboard } from './storyboard.ts';

test('the gauge and the memory follow the steps of a command', () => {
  const machine = machineWith(['SADD s a']);
  const steps = storyboard(finish(machine.apply(command('SADD s b c'), {})).recording);
  const figures = steps.map((_, index) => figuresAt(steps, index));
  expect([...new Set(figures.map(({ gauges }) => gauges[0].used))]).toEqual([1, 2, 3]);
  expect(figures.map(({ bytes }) => bytes)).toEqual(steps.map(({ frame }) => frame.subject.bytes));
  expect([figures[0].payloadBytes, figures.at(-1).payloadBytes]).toEqual([1, 3]);
});
