// The classes by which a description says when its skill applies.
import { phrase } from '../phrase.js';
import { WORD, WORD_ING } from './grammar.js';

export const THE_SKILL = phrase`this | it | (the | this)? ${WORD}? skill`;
export const PICK = phrase`
  use | used | uses | run | apply | applies | applied | load | loaded | call | called | consult | consulted | read |
  reach | pick | choose | select | prefer | turn | start here | fires | kicks in | belongs | comes into play |
  worth ${WORD_ING}`;
export const ACTIVATE = phrase`
  activate | activates | activated | activation | invoke | invokes | invoked | auto-activate~ | auto-invoke~`;
export const TRIGGER = phrase`trigger | triggers | triggered | auto-trigger~`;
export const WHENEVER = phrase`
  when | whenever | anytime | (any | every | each) time | proactively | in case | in response to | as soon as`;
export const AROUND_THE_TIME = phrase`before | after | while | during | prior to | ahead of`;
export const FITTING = phrase`
  ideal | handy | useful | helpful | best | good | perfect | suited | suitable | intended | meant | designed |
  relevant | needed | required | appropriate`;
export const REQUESTS = phrase`
  request | requests | question | questions | tasks | jobs | situations | cases | scenarios | mention | mentions`;
export const SOMEONE = phrase`user | users | someone | people | anyone | you`;
export const WANTS = phrase`
  ask | asks | want | wants | need | needs | say | says | mention | mentions | request | requests`;
