import type { TargetApi } from '../../src/target/protocol.ts';
import { aim, aimDrop, aimThrough, landing } from './aim.ts';
import { focus } from './focus.ts';
import { scroll } from './scroll.ts';
import { finishTyping, focusBox, insertSecret, readyToType } from './typing.ts';
import { awaitChecked, checkFileInput, selectOptions, setValue, sliderValue } from './values.ts';
import { nextFrames } from './waiting.ts';

export const targetApi: TargetApi = {
  aim,
  aimDrop,
  aimThrough,
  awaitChecked,
  checkFileInput,
  finishTyping,
  focus,
  focusBox,
  insertSecret,
  landing,
  nextFrames,
  readyToType,
  scroll,
  selectOptions,
  setValue,
  sliderValue,
};
